package dev.birdie.bench;

import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.engine.TimedInputs;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Samples;
import dev.birdie.worker.protocol.Schedule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Times one entry, and judges its answers meanwhile: a wrong answer can be very quick. */
final class Stopwatch {
  private final Engine engine;
  private final Judge judge;
  private final BoundEntry entry;
  private final Map<TestCase, Outcome> accepted = new IdentityHashMap<>();
  private Optional<String> problem = Optional.empty();

  Stopwatch(Engine engine, Judge judge, BoundEntry entry) {
    this.engine = engine;
    this.judge = judge;
    this.entry = entry;
  }

  Technique technique() {
    return Technique.of(entry.program());
  }

  /** Why a sitting stopped short, if one did. */
  Optional<String> problem() {
    return problem;
  }

  TimedInputs inputs(List<TestCase> cases, Schedule schedule) {
    List<Feed> feeds = cases.stream().map(each -> entry.convention().feed(each.input())).toList();
    return new TimedInputs(feeds, schedule, (index, outcome) -> accepts(cases.get(index), outcome));
  }

  /** The samples of each set of inputs, up to the first that the entry fails. */
  List<Samples> sit(List<TimedInputs> sets) {
    return technique() == Technique.PROCESS
        ? TimedInputs.timeEach(sets, this::timeProcesses)
        : engine.bench(entry.invocation(), sets);
  }

  /** A new JVM cannot be warmed up, so that time goes to samples as well. */
  private Optional<Samples> timeProcesses(TimedInputs inputs) {
    Schedule schedule = inputs.schedule();
    long end = System.nanoTime() + schedule.warmUp().plus(schedule.measuring()).toNanos();
    List<Double> samples = new ArrayList<>();
    while (samples.size() < Schedule.FEWEST_SAMPLES || System.nanoTime() - end < 0) {
      double nanos = 0;
      for (int index = 0; index < inputs.feeds().size(); index++) {
        Outcome outcome = engine.inFreshLane().run(entry.invocation(), inputs.feeds().get(index));
        if (!inputs.check().accepts(index, outcome)) {
          return Optional.empty();
        }
        nanos += outcome.cost().wallNanos();
      }
      samples.add(nanos / inputs.feeds().size());
    }
    return Optional.of(new Samples(samples, 0, true));
  }

  private boolean accepts(TestCase testCase, Outcome outcome) {
    // A checker that ran on every answer would compete with the entry for the machine.
    Outcome known = accepted.get(testCase);
    if (known != null
        && outcome.ending() == Ending.EXITED
        && outcome.status() == known.status()
        && outcome.returns().size() == known.returns().size()
        && Arrays.equals(
            entry.convention().answerIn(outcome), entry.convention().answerIn(known))) {
      return true;
    }
    Scorecard card = judge.score(entry, testCase, outcome);
    if (card.passes()) {
      accepted.put(testCase, outcome);
    } else {
      problem = Optional.of("gets " + card.verdict() + ": it " + card.summary());
    }
    return card.passes();
  }
}
