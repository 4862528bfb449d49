package dev.birdie.cli.golf;

import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.TestCase;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.report.HuntReport.Saved;
import dev.birdie.report.StrengthReport;
import dev.birdie.strength.Strength;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

final class StrengthCommand extends PuzzleCommand {
  @Option(names = "--seconds", paramLabel = "N", description = "The time for it all. Default: 30.")
  private double seconds = 30;

  @Option(names = "--seed", paramLabel = "S", description = "Default: a new one each time.")
  private long seed = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

  @Option(names = "--save", description = "Store the cases that reject what was missed.")
  private boolean saves;

  @Option(names = "--wait", description = "Give a mutant that stalls the whole time limit.")
  private boolean waits;

  @Option(names = "--all", description = "List every mutant that is not caught, and every case.")
  private boolean listsAll;

  @Override
  public Exit run(Context context) {
    Strength.Plan plan = new Strength.Plan(Seconds.of(seconds), seed, waits);
    if (saves) {
      context.writableCourse();
    }
    Judge judge = context.judge(puzzle);
    Map<String, Entry> entries = new LinkedHashMap<>();
    for (Standing ranked : Leaderboard.of(context.entries(judge, "Not mutated: ")).standings()) {
      entries.put(ranked.entry().label(), Entry.of(ranked.entry()));
    }
    Strength strength =
        context.await(
            progress ->
                Strength.measure(context.workspace().engine(), judge, entries, plan, progress));
    StrengthReport report = new StrengthReport(strength, seed);
    context.printEarly(report.text(listsAll, context.style()));

    List<TestCase> found = strength.finds().stream().flatMap(List::stream).toList();
    Optional<Saved> saved =
        saves && !found.isEmpty()
            ? Optional.of(HuntCommand.save(context, judge, found))
            : Optional.empty();
    String hint = found.isEmpty() ? "" : "\nAdd --save to store the cases.\n";
    context.print(
        () -> report.json().putAll(saved.map(Saved::json)),
        () -> saved.map(Saved::text).orElse(hint));
    return Exit.okIf(found.isEmpty());
  }
}
