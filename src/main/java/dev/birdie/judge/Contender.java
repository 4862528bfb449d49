package dev.birdie.judge;

import com.google.common.collect.Iterators;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Invocation;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.worker.guard.Inspection;
import dev.birdie.worker.protocol.Outcome;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiPredicate;

/** A compiled entry under one convention, ready to be given cases from any thread. */
public record Contender(Engine engine, EntryText text, Invocation job, Convention convention) {
  private static final int CASES_IN_ONE_RUN = 100;
  private static final int BYTES_IN_ONE_RUN = 1 << 20;

  /** Runs the cases in order, for as long as {@code sink} asks for more. */
  public void play(Iterator<TestCase> cases, BiPredicate<TestCase, Answer> sink) {
    if (convention.delivery() == Delivery.CASES_AS_ARGUMENTS) {
      playTogether(cases, sink);
    } else {
      playApart(cases, sink);
    }
  }

  /** As {@link #play}, but with a run for each case, which needs no expected answers. */
  void playApart(Iterator<TestCase> cases, BiPredicate<TestCase, Answer> sink) {
    Deque<TestCase> sent = new ArrayDeque<>();
    engine.run(
        job,
        Iterators.transform(
            cases,
            each -> {
              sent.add(each);
              return convention.feed(each);
            }),
        outcome -> sink.test(sent.remove(), answerOf(outcome)));
  }

  /** Calls one instance of a function on each case in turn, up to the first that stops it. */
  List<Answer> callInTurn(List<TestCase> cases) {
    return Answer.ofCalls(convention.call(), engine.run(job, convention.feed(cases)), cases.size());
  }

  /** Whether one call of a function may leave something behind for the next. */
  public boolean canRemember() {
    Inspection inspection = job.program().inspection();
    return convention.delivery() == Delivery.PARAMETERS
        && (inspection.hasStaticState()
            || inspection.hasInstanceState()
            || job.needsFreshLane()
            || inspection.opensFiles());
  }

  /** The same, but each outcome of the warm lane tells which branches were taken. */
  public Contender traced() {
    Invocation traced =
        new Invocation(job.side(), job.program().traced(), job.call(), job.limits(), job.time());
    return new Contender(engine, text, traced, convention);
  }

  public Contender withTime(Duration time) {
    Invocation timed = new Invocation(job.side(), job.program(), job.call(), job.limits(), time);
    return new Contender(engine, text, timed, convention);
  }

  /** What the entry said in a run on one case. */
  public Answer answerOf(Outcome outcome) {
    return convention.form() == Form.PROGRAM
        ? Answer.ofProgram(outcome)
        : Answer.ofCalls(convention.call(), outcome, 1).get(0);
  }

  private void playTogether(Iterator<TestCase> cases, BiPredicate<TestCase, Answer> sink) {
    List<TestCase> all = new ArrayList<>();
    cases.forEachRemaining(all::add);
    for (List<TestCase> group :
        Groups.of(
            all,
            each -> each.input().length + each.expected().length,
            CASES_IN_ONE_RUN,
            Math.min(BYTES_IN_ONE_RUN, job.limits().outputBytes() / 2))) {
      List<Answer> answers = Answer.ofCases(group, engine.run(job, convention.feed(group)));
      for (int i = 0; i < group.size(); i++) {
        if (!sink.test(group.get(i), answers.get(i))) {
          return;
        }
      }
    }
  }
}
