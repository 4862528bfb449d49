package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.SiteRules;
import dev.birdie.engine.Runner;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Failure.FailedSecret;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.binding.CaseRunner;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.HarnessNames;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one loop that runs an entry on cases and applies a puzzle's rules to each outcome. */
record Tester(
    Runner runner, Rules rules, SiteRules site, AnswerCheck answers, Optional<Referee> referee) {
  private static final int CALLS_IN_ONE_RUN = 1000;

  /** The second is what the JVM prints when it has no heap left to print the first. */
  private static final Pattern THREAD_DIED =
      Pattern.compile(
          "Exception in thread \".*|Exception: \\S+ thrown from the UncaughtExceptionHandler");

  Scorecard test(BoundEntry entry, Iterable<TestCase> cases, Policy policy) {
    Scoring scoring = new Scoring(entry, policy);
    scoring.run(cases, verdict -> verdict != Verdict.PASS);
    if (scoring.failure == null && site.reusable() && entry.canRemember()) {
      scoring.reuse();
    }
    return scoring.card();
  }

  Tester inNewJvms() {
    return new Tester(runner.inNewJvms(), rules, site, answers, referee.map(Referee::inNewJvms));
  }

  /** Runs all the cases, whatever comes of each; its failure is the first. */
  Scorecard testEach(BoundEntry entry, Iterable<TestCase> cases) {
    Scoring scoring = new Scoring(entry.caseByCase().withoutTotalTime(), Policy.EACH_ALONE);
    scoring.run(cases, verdict -> false);
    return scoring.card();
  }

  /** Whether this text would count as a case's answer, whoever wrote it. */
  boolean accepts(TestCase testCase, byte[] answer) {
    return answers.feedback(EntryText.of("s->s"), testCase, answer, cost -> {}).accepts();
  }

  Scorecard score(BoundEntry entry, TestCase testCase, Outcome outcome) {
    Scoring scoring = new Scoring(entry, Policy.EACH_ALONE);
    scoring.score(testCase, outcome);
    return scoring.card();
  }

  /** Judges a case that the referee has played. */
  Scorecard score(BoundEntry entry, TestCase testCase, Referee.Play play) {
    Scoring scoring = new Scoring(entry, Policy.EACH_ALONE);
    scoring.score(testCase, play);
    return scoring.card();
  }

  /** Runs the cases after a failure, to count them and to find the smallest that fails alike. */
  Scorecard goOn(Scorecard failed, Iterable<TestCase> cases, Deadline deadline) {
    Scoring scoring = new Scoring(failed.entry().orElseThrow(), Policy.EACH_ALONE.until(deadline));
    scoring.scores.addAll(failed.cases());
    scoring.failure = failed.failure().orElseThrow();
    scoring.prefersSmall = true;
    scoring.run(Iterables.skip(cases, failed.cases().size()), Verdict::isLimit);
    return scoring.card();
  }

  /** What a case took on a new instance, and so should take on a used one. */
  private record Footprint(int index, long outputBytes, long wallNanos) {}

  /** One entry's way through the cases. */
  private final class Scoring {
    private final BoundEntry entry;
    private final Policy policy;
    private final List<CaseScore> scores = new ArrayList<>();
    private final List<TestCase> passed = new ArrayList<>();
    private final Map<TestCase, Footprint> footprints = new IdentityHashMap<>();
    private @Nullable Failure failure;
    private long spentNanos;
    private boolean prefersSmall;

    Scoring(BoundEntry entry, Policy policy) {
      this.entry = entry;
      this.policy = policy;
    }

    Scorecard card() {
      return Scorecard.of(entry, scores, Optional.ofNullable(failure));
    }

    void run(Iterable<TestCase> cases, Predicate<Verdict> stops) {
      Predicate<Verdict> goesOn =
          verdict ->
              !stops.test(verdict)
                  && spentNanos < policy.budgetNanos()
                  && policy.deadline().hasTime();
      if (referee.isEmpty()) {
        new CaseRunner(runner, entry)
            .run(cases.iterator(), (testCase, outcome) -> goesOn.test(score(testCase, outcome)));
        return;
      }
      long timeLeft = entry.limits().totalTime().toNanos();
      for (TestCase testCase : cases) {
        Referee.Play play = referee.get().play(entry, testCase, this::charge);
        timeLeft -= play.outcome().cost().cpuNanos() + play.outcome().cost().asleepNanos();
        if (!goesOn.test(score(testCase, timeLeft < 0 ? play.pastTheTotalTime() : play))) {
          return;
        }
      }
    }

    private void charge(Cost cost) {
      spentNanos += cost.effortNanos();
    }

    private Verdict score(TestCase testCase, Outcome outcome) {
      charge(outcome.cost());
      return score(testCase, outcome, feedbackOn(testCase, outcome), Optional.empty());
    }

    private Verdict score(TestCase testCase, Referee.Play play) {
      return score(testCase, play.outcome(), play.feedback(), Optional.of(play.transcript()));
    }

    private Verdict score(
        TestCase testCase, Outcome outcome, Feedback feedback, Optional<String> transcript) {
      FailedCase failed =
          failureOn(testCase, outcome, feedback)
              .map(found -> found.transcribed(transcript))
              .orElse(null);
      if (failed == null) {
        if (entry.canRemember()) {
          passed.add(testCase);
          footprints.put(
              testCase,
              new Footprint(scores.size(), outcome.outputBytes(), outcome.cost().wallNanos()));
        }
        policy.onPass().accept(testCase, outcome);
      } else if (failure == null || (prefersSmall && isBetterExample(failed, failure))) {
        failure = shown(failed, feedback);
      }
      Verdict verdict = failed == null ? Verdict.PASS : failed.verdict();
      scores.add(
          new CaseScore(
              testCase.label(),
              testCase.isSecret(),
              verdict,
              shown(testCase, outcome.cost()),
              feedback.withoutNote()));
      return verdict;
    }

    /** The answer of a run that has failed in another way is not looked at. */
    private Feedback feedbackOn(TestCase testCase, Outcome outcome) {
      return outcome.ending() != Ending.EXITED || hasCrashed(outcome)
          ? Feedback.REJECTED
          : answers.feedback(
              entry.text(), testCase, entry.convention().answerIn(outcome), this::charge);
    }

    private boolean prints() {
      return entry.convention().call().answerAt() == Call.PRINTED;
    }

    /** Only what is printed outlives an exception. */
    private boolean mayThrow() {
      return prints() && site.mayThrow();
    }

    private boolean hasCrashed(Outcome outcome) {
      boolean statusCounts =
          entry.convention().form() == Form.PROGRAM ? rules == Rules.CONTEST : !mayThrow();
      return !policy.endsWell().test(outcome) || (outcome.status() != 0 && statusCounts);
    }

    /** The puzzle's rules, applied to one outcome. */
    private Optional<FailedCase> failureOn(TestCase testCase, Outcome outcome, Feedback feedback) {
      if (outcome.ending() != Ending.EXITED) {
        String limit = entry.invocation().describe(outcome.ending()) + " " + feedback.note();
        return failed(testCase, outcome, Verdict.at(outcome.ending()), limit.strip());
      }
      boolean crashed = hasCrashed(outcome);
      if (feedback.accepts() && !crashed) {
        String note = "The function exits or closes stdout, so it cannot be called again.";
        return entry.convention().hasReturned(outcome)
                || (mayThrow() && outcome.status() != 0)
                || (prints() && !site.reusable())
            ? Optional.empty()
            : failed(testCase, outcome, Verdict.NOT_REUSABLE, note);
      }
      if (crashed || outcome.status() != 0) {
        String note = "It ended with exit status " + outcome.status() + ".";
        return failed(testCase, outcome, Verdict.RUNTIME_ERROR, note);
      }
      // Such a thread leaves the exit status at 0. In a conversation, it may only have got no
      // reply.
      boolean mayHaveDied = entry.program().lane() != Lane.WARM && referee.isEmpty();
      Matcher died = THREAD_DIED.matcher(mayHaveDied ? outcome.stderrText() : "");
      if (died.find()) {
        return died.group().contains("OutOfMemoryError")
            ? failed(
                testCase,
                outcome,
                Verdict.MEMORY_LIMIT,
                entry.invocation().describe(Ending.ofMemory(died.group())))
            : failed(
                testCase,
                outcome,
                Verdict.RUNTIME_ERROR,
                "One of its threads ended in an exception.");
      }
      return failed(testCase, outcome, Verdict.WRONG_ANSWER, feedback.note());
    }

    private Optional<FailedCase> failed(
        TestCase testCase, Outcome outcome, Verdict verdict, String note) {
      String actual = new String(entry.convention().answerIn(outcome), UTF_8);
      return Optional.of(
          new FailedCase(
              verdict,
              testCase,
              actual,
              HarnessNames.hide(outcome.stderrText()),
              outcome.cost().wallNanos(),
              note,
              List.of(testCase),
              Optional.empty(),
              Optional.empty()));
    }

    /** Calls one instance on case after case, and on the first of them once more. */
    void reuse() {
      // All the calls of one run must fit in the output limit.
      long maxBytes = entry.limits().outputBytes() / 3;
      List<TestCase> reused = passed.subList(0, Math.min(passed.size(), policy.reusedCases()));
      ToLongFunction<TestCase> weight = each -> footprint(each).outputBytes() + each.input().length;
      for (List<TestCase> group : CaseRunner.groups(reused, weight, CALLS_IN_ONE_RUN, maxBytes)) {
        List<TestCase> calls = new ArrayList<>(group);
        if (footprint(group.get(0)).outputBytes() <= maxBytes) {
          calls.add(group.get(0));
        }
        long usualNanos = calls.stream().mapToLong(each -> footprint(each).wallNanos()).sum();
        List<Outcome> outcomes =
            new CaseRunner(runner, entry.withTime(entry.time().plusNanos(3 * usualNanos)))
                .callInTurn(calls);
        for (int i = 0; i < outcomes.size(); i++) {
          Optional<FailedCase> failed =
              failureOn(calls.get(i), outcomes.get(i), feedbackOn(calls.get(i), outcomes.get(i)));
          if (failed.isPresent()) {
            failAsNotReusable(failed.get(), i, group);
            return;
          }
        }
      }
    }

    private void failAsNotReusable(FailedCase failed, int callsBefore, List<TestCase> calls) {
      String when =
          failed.verdict().isLimit() ? "when called again" : "as call " + (callsBefore + 1);
      String note =
          "It is right on a new instance, but not " + when + " on the same one. " + failed.note();
      failure = shown(failed.asNotReusable(note.strip(), calls), Feedback.REJECTED);
      int index = footprint(failed.testCase()).index();
      scores.set(index, scores.get(index).with(Verdict.NOT_REUSABLE));
    }

    private Footprint footprint(TestCase testCase) {
      return requireNonNull(footprints.get(testCase));
    }
  }

  private static boolean isBetterExample(FailedCase found, Failure held) {
    return found.verdict() == held.verdict()
        && !found.testCase().isSecret()
        && !(held instanceof FailedCase open
            && open.testCase().input().length <= found.testCase().input().length);
  }

  private static Failure shown(FailedCase failed, Feedback feedback) {
    return failed.testCase().isSecret()
        ? new FailedSecret(failed.verdict(), failed.label(), feedback.teamMessage())
        : failed;
  }

  /** An entry can choose its allocation and the last digits of its CPU time, to spell a secret. */
  private static Cost shown(TestCase testCase, Cost cost) {
    long wholeMillis = cost.cpuNanos() / 1_000_000 * 1_000_000;
    return testCase.isSecret()
        ? new Cost(wholeMillis, cost.wallNanos(), 0, 0, cost.jvmNanos())
        : cost;
  }
}
