package dev.birdie.strength;

import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.hunt.Hunt;
import dev.birdie.hunt.Hunted;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.CheckerException;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * Looks for cases that reject the survivors. They first share generated cases, which are answered
 * only once. Then each has hunts of its own, ever longer, since no time is enough for one that is
 * right. Every find is tried on all the others, so that few cases are needed.
 */
final class KillerSearch {
  private static final int FIRST_SHARED = 8;
  private static final int MOST_SHARED = 512;
  private static final int SMALL_CHARS = 20_000;
  private static final int FIRST_TRIES = 300;
  private static final int GROWTH = 4;
  private static final int QUOTED_CHARS = 500;

  /** One find may take such a part of the time that is left to be made small. */
  private static final int PARTS_TO_SHRINK = 4;

  /** A hunt that is cut short costs its workers. */
  private static final Duration SHORTEST_HUNT = Duration.ofSeconds(1);

  private final Judge judge;
  private final List<LiveMutant> survivors;
  private final Deadline deadline;
  private final SplittableRandom random;
  private final Progress progress;
  private final List<List<TestCase>> finds = new ArrayList<>();

  /** Originals that fail a new case themselves, by name, and the index of that find. */
  private final Map<String, Integer> discredited = new HashMap<>();

  KillerSearch(
      Judge judge, List<LiveMutant> survivors, Deadline end, long seed, Progress progress) {
    this.judge = judge;
    this.survivors = survivors;
    this.progress = progress;
    deadline = end;
    random = new SplittableRandom(seed);
  }

  /** Returns the finds: each is one case, or several calls on one instance. */
  List<List<TestCase>> run() {
    shareGenerated();
    for (long tries = FIRST_TRIES; goesOn(deadline); tries = Math.min(1L << 40, tries * GROWTH)) {
      List<LiveMutant> round = open();
      for (int i = 0; i < round.size() && deadline.hasTime(); i++) {
        Duration share = deadline.left().dividedBy(round.size() - i).multipliedBy(GROWTH);
        LiveMutant survivor = round.get(i);
        try {
          hunt(survivor, tries, Comparators.max(share, SHORTEST_HUNT));
        } catch (CheckerException onItsOutput) {
          survivor.settle(MutantFate.UNJUDGED);
        }
      }
    }
    return finds;
  }

  /** The find that shows an original to be wrong, if one does. */
  OptionalInt against(Original original) {
    Integer find = discredited.get(original.name());
    return find == null ? OptionalInt.empty() : OptionalInt.of(find);
  }

  /** Large inputs come last, since they are slow to run and to shrink. */
  private void shareGenerated() {
    // The next round takes several times as long as all before it.
    Deadline toShare = Deadline.after(deadline.left().dividedBy(2 * GROWTH));
    List<String> large = new ArrayList<>();
    int index = 0;
    for (int size = FIRST_SHARED; size <= MOST_SHARED && goesOn(toShare); size *= GROWTH) {
      Map<Boolean, List<String>> inputs =
          judge.generate(random, index, size).stream()
              .collect(Collectors.partitioningBy(input -> input.length() > SMALL_CHARS));
      inputs.getOrDefault(true, List.of()).stream()
          .limit(FIRST_SHARED - large.size())
          .forEach(large::add);
      share(inputs.getOrDefault(false, List.of()));
      index += size;
    }
    share(large);
  }

  private void share(List<String> inputs) {
    if (inputs.isEmpty() || !goesOn(deadline)) {
      return;
    }
    report();
    List<TestCase> cases = judge.answer(inputs, index -> "a generated case");
    Map<Original, Gauntlet> gauntlets = gauntlets(cases);
    gauntlets.forEach(
        (original, gauntlet) ->
            gauntlet
                .ofOriginal()
                .failedCase()
                .filter(failure -> against(original).isEmpty())
                .ifPresent(failure -> discredit(original, shrunk(original.entry(), failure))));
    Map<LiveMutant, Gauntlet.Passage> passages = runAll(gauntlets);
    passages.forEach(
        (survivor, passage) -> {
          survivor.countTries(passage.fate() == MutantFate.SURVIVED ? cases.size() : 0);
          passage
              .rejection()
              .flatMap(Scorecard::failedCase)
              .filter(failure -> isOpen(survivor))
              .ifPresent(failure -> kill(survivor, shrunk(survivor.entry, failure)));
        });
  }

  private void hunt(LiveMutant survivor, long tries, Duration time) {
    if (isOpen(survivor)) {
      report();
      Hunted hunted =
          new Hunt(judge, survivor.entry)
              .run(Comparators.min(time, deadline.left()), tries, random.nextLong(), step -> {});
      survivor.countTries(hunted.tried());
      hunted.counterexample().ifPresent(failure -> kill(survivor, failure));
      if (hunted.isExhaustive() && !survivor.entry.seesChance()) {
        survivor.settle(MutantFate.EQUIVALENT);
      }
    }
  }

  private FailedCase shrunk(BoundEntry entry, FailedCase failure) {
    Deadline end = Deadline.after(deadline.left().dividedBy(PARTS_TO_SHRINK));
    try {
      return new Hunt(judge, entry).reduce(failure, end);
    } catch (CheckerException onASmallerCase) {
      return failure;
    }
  }

  /** A case that the original fails too says nothing of the mutation. */
  private void kill(LiveMutant survivor, FailedCase failure) {
    if (judge.test(survivor.original.entry(), failure.calls(), Policy.FULL).passes()) {
      int find = add(failure.calls());
      survivor.killBy(find);
      tryOnTheRest(find);
    } else {
      discredit(survivor.original, failure);
    }
  }

  /** Notes a case that an original fails. */
  private void discredit(Original original, FailedCase failure) {
    if (original.isReference()) {
      throw judge
          .puzzle()
          .fault(
              Role.SOLVER,
              "fails, on another run, an input that it had answered:\n"
                  + Ascii.truncate(failure.input(), QUOTED_CHARS, ""));
    }
    int find = add(failure.calls());
    discredited.put(original.name(), find);
    tryOnTheRest(find);
  }

  private int add(List<TestCase> calls) {
    List<String> inputs = calls.stream().map(TestCase::inputText).toList();
    for (int i = 0; i < finds.size(); i++) {
      if (finds.get(i).stream().map(TestCase::inputText).toList().equals(inputs)) {
        return i;
      }
    }
    finds.add(calls);
    return finds.size() - 1;
  }

  private void tryOnTheRest(int find) {
    report();
    Map<Original, Gauntlet> gauntlets = gauntlets(finds.get(find));
    gauntlets.forEach(
        (original, gauntlet) -> {
          if (!gauntlet.ofOriginal().passes() && !original.isReference()) {
            discredited.put(original.name(), find);
          }
        });
    runAll(gauntlets)
        .forEach((survivor, passage) -> passage.rejection().ifPresent(by -> survivor.killBy(find)));
  }

  private Map<Original, Gauntlet> gauntlets(List<TestCase> cases) {
    Map<Original, Gauntlet> gauntlets = new LinkedHashMap<>();
    for (LiveMutant survivor : open()) {
      if (deadline.hasTime()) {
        gauntlets.computeIfAbsent(survivor.original, each -> new Gauntlet(judge, each, cases));
      }
    }
    return gauntlets;
  }

  private Map<LiveMutant, Gauntlet.Passage> runAll(Map<Original, Gauntlet> gauntlets) {
    List<LiveMutant> open = open();
    List<Optional<Gauntlet.Passage>> passages =
        Job.onAllCores(
            open,
            survivor ->
                Optional.ofNullable(gauntlets.get(survivor.original))
                    .filter(gauntlet -> deadline.hasTime())
                    .map(gauntlet -> gauntlet.run(survivor.entry, false, deadline)));
    Map<LiveMutant, Gauntlet.Passage> all = new LinkedHashMap<>();
    for (int i = 0; i < open.size(); i++) {
      LiveMutant survivor = open.get(i);
      passages.get(i).ifPresent(passage -> all.put(survivor, passage));
    }
    return all;
  }

  private boolean goesOn(Deadline end) {
    return end.hasTime() && !open().isEmpty();
  }

  private List<LiveMutant> open() {
    return survivors.stream().filter(this::isOpen).toList();
  }

  private boolean isOpen(LiveMutant survivor) {
    return survivor.isOpen() && against(survivor.original).isEmpty();
  }

  private void report() {
    progress.report(
        "hunting: %d of %d survivors left, %d s to go"
            .formatted(open().size(), survivors.size(), Math.max(0, deadline.left().toSeconds())));
  }
}
