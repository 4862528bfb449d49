package dev.birdie.judge;

import com.google.common.collect.Comparators;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Rules;
import dev.birdie.engine.Conversation;
import dev.birdie.engine.Conversation.Speaker;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Transcript;
import dev.birdie.judge.Arbiter.Award;
import dev.birdie.judge.Arbiter.Papers;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Takes an entry through one case of a puzzle whose own program has a say in what it is given: as
 * it runs, or in another pass.
 *
 * @param usesNewJvms whether each run gets a JVM that has run nothing before
 */
record Referee(
    Engine engine,
    Rules rules,
    Optional<Arbiter> interactor,
    Optional<Arbiter> checker,
    boolean usesNewJvms) {
  /** An entry must carry nothing from pass to pass, and only so many have workers to share. */
  private static final int SHARED_PASSES = 3;

  private static final String STUCK =
      "It and the interactor were each waiting for the other. Is its output flushed?";

  /**
   * How a case went.
   *
   * @param outcome of the last pass, with the cost of the dearest
   * @param feedback a rejection, if the outcome has settled the case by itself
   */
  record Play(Outcome outcome, Feedback feedback, String transcript) {
    Play pastTheTotalTime() {
      return outcome.ending() == Ending.EXITED
          ? new Play(outcome.endedBy(Ending.TOTAL_TIME), Feedback.REJECTED, transcript)
          : this;
    }
  }

  /** One pass; it has no papers if the entry's own ending has settled the case. */
  private record Pass(Outcome outcome, Award award, String transcript) {
    static Pass failed(Outcome outcome, String note, String transcript) {
      return new Pass(outcome, new Award(Feedback.rejected(note), Papers.FIRST), transcript);
    }
  }

  static Optional<Referee> of(Engine engine, Puzzle puzzle) {
    if (!puzzle.isRefereed()) {
      return Optional.empty();
    }
    Function<Role, Optional<Arbiter>> arbiter =
        role -> puzzle.program(role).map(any -> new Arbiter(engine, puzzle, role));
    return Optional.of(
        new Referee(
            engine,
            puzzle.settings().rules(),
            arbiter.apply(Role.INTERACTOR),
            arbiter.apply(Role.CHECKER),
            false));
  }

  Referee inNewJvms() {
    return new Referee(engine, rules, interactor, checker, true);
  }

  /** All that any of the programs uses is charged. */
  Play play(BoundEntry entry, TestCase first, Consumer<Cost> charge) {
    List<String> transcripts = new ArrayList<>();
    Cost dearest = Cost.NONE;
    TestCase testCase = first;
    for (Papers papers = Papers.FIRST; ; ) {
      boolean isApart = usesNewJvms || papers.passes() >= SHARED_PASSES;
      Feed feed =
          Feed.ofStdin(testCase.input())
              .withSecrecy(testCase.isSecret())
              .inCompartment(isApart ? Feed.OWN : papers.passes());
      Pass pass =
          interactor.isPresent()
              ? converse(entry, feed, testCase, papers, charge)
              : runAndCheck(entry, feed, testCase, papers, charge);
      charge.accept(pass.outcome().cost());
      transcripts.add(pass.transcript());
      dearest =
          Comparators.max(pass.outcome().cost(), dearest, Comparator.comparingLong(Cost::cpuNanos));
      papers = pass.award().papers();
      if (!pass.award().feedback().accepts() || papers.nextInput().isEmpty()) {
        return new Play(
            pass.outcome().withCost(dearest),
            pass.award().feedback(),
            String.join("---\n", transcripts));
      }
      testCase = testCase.withInput(papers.nextInput().get());
    }
  }

  private Pass runAndCheck(
      BoundEntry entry, Feed feed, TestCase testCase, Papers papers, Consumer<Cost> charge) {
    Outcome outcome = engine.run(entry.invocation(), feed);
    String transcript =
        testCase.isSecret() ? "" : Transcript.of(testCase.input(), outcome.stdout());
    return hasFailed(outcome)
        ? Pass.failed(outcome, "", transcript)
        : new Pass(
            outcome,
            checker.orElseThrow().check(entry.text(), testCase, outcome.stdout(), papers, charge),
            transcript);
  }

  private Pass converse(
      BoundEntry entry, Feed feed, TestCase testCase, Papers papers, Consumer<Cost> charge) {
    Arbiter other = interactor.orElseThrow();
    Conversation held =
        engine.converse(
            new Speaker(entry.invocation(), feed),
            other.asInteractor(entry.text(), testCase, papers),
            other::accepts);
    charge.accept(held.interactor().cost());
    boolean accepts = other.accepts(held.interactor());
    if (held.interactorEndedFirst() && !accepts) {
      // However the entry then ends, that may be only for want of a reply.
      return new Pass(
          held.entry().excused(),
          other.read(held.interactor(), testCase, papers),
          held.transcript());
    }
    if (hasFailed(held.entry()) || (!held.entry().endsWell() && !accepts)) {
      boolean isStuck = held.wasStuck() && held.entry().ending() == Ending.SLEEP_TIME;
      return Pass.failed(held.entry(), isStuck ? STUCK : "", held.transcript());
    }
    Award award = other.read(held.interactor(), testCase, papers);
    if (accepts && checker.isPresent() && award.papers().nextInput().isEmpty()) {
      Papers left = new Papers(papers.passes(), award.papers().files());
      award = checker.get().check(entry.text(), testCase, left.output(), left, charge);
    }
    return new Pass(held.entry(), award, held.transcript());
  }

  private boolean hasFailed(Outcome outcome) {
    return outcome.ending() != Ending.EXITED || (outcome.status() != 0 && rules == Rules.CONTEST);
  }
}
