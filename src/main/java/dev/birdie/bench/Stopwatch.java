package dev.birdie.bench;

import dev.birdie.engine.TimedInputs;
import dev.birdie.judge.Answer;
import dev.birdie.judge.Contender;
import dev.birdie.judge.Problem;
import dev.birdie.judge.Referee;
import dev.birdie.judge.Ruling;
import dev.birdie.judge.TestCase;
import dev.birdie.worker.bench.Samples;
import dev.birdie.worker.bench.Schedule;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Times one contender, and judges its answers meanwhile: a wrong answer can be very quick. */
final class Stopwatch {
  private final Referee referee;
  private final Contender contender;
  private final Map<TestCase, Outcome> accepted = new IdentityHashMap<>();
  private Optional<String> problem = Optional.empty();

  Stopwatch(Referee referee, Contender contender) {
    this.referee = referee;
    this.contender = contender;
  }

  Technique technique() {
    return Technique.of(contender.job());
  }

  /** Why a sitting stopped short, if one did. */
  Optional<String> problem() {
    return problem;
  }

  TimedInputs stint(List<TestCase> cases, Schedule schedule) {
    List<Feed> feeds =
        cases.stream().map(each -> contender.convention().feed(each.input())).toList();
    return new TimedInputs(feeds, schedule, (index, outcome) -> accepts(cases.get(index), outcome));
  }

  /** The samples of each stint, up to the first that the contender fails. */
  List<Samples> sit(List<TimedInputs> stints) {
    if (technique() != Technique.PROCESS) {
      return contender.engine().bench(contender.job(), stints);
    }
    List<Samples> all = new ArrayList<>();
    for (TimedInputs stint : stints) {
      Optional<Samples> samples = timeProcesses(stint);
      if (samples.isEmpty()) {
        break;
      }
      all.add(samples.get());
    }
    return all;
  }

  /** A new JVM cannot be warmed up, so that time goes to samples as well. */
  private Optional<Samples> timeProcesses(TimedInputs stint) {
    Schedule schedule = stint.schedule();
    long end = System.nanoTime() + schedule.warmUp().plus(schedule.measuring()).toNanos();
    List<Double> samples = new ArrayList<>();
    while (samples.size() < Schedule.FEWEST_SAMPLES || System.nanoTime() - end < 0) {
      double nanos = 0;
      for (int index = 0; index < stint.feeds().size(); index++) {
        Outcome outcome = contender.engine().run(contender.job(), stint.feeds().get(index));
        if (!stint.inspector().accepts(index, outcome)) {
          return Optional.empty();
        }
        nanos += outcome.cost().wallNanos();
      }
      samples.add(nanos / stint.feeds().size());
    }
    return Optional.of(new Samples(samples, 0));
  }

  private boolean accepts(TestCase testCase, Outcome outcome) {
    // A checker that ran on every answer would compete with the entry for the machine.
    Outcome known = accepted.get(testCase);
    if (known != null
        && outcome.ending() == Ending.EXITED
        && outcome.status() == known.status()
        && Arrays.equals(outcome.stdout(), known.stdout())) {
      return true;
    }
    Answer answer = contender.answerOf(outcome);
    Ruling ruling = referee.rule(contender, testCase, answer);
    if (ruling.passed()) {
      accepted.put(testCase, outcome);
    } else {
      String summary = Problem.of(ruling, Optional.empty()).summary(contender.text());
      problem = Optional.of("gets " + ruling.verdict() + ": it " + summary);
    }
    return ruling.passed();
  }
}
