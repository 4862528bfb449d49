package dev.birdie.cli.golf;

import com.google.common.collect.Iterables;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.CaseWriter;
import dev.birdie.course.TestCase;
import dev.birdie.hunt.Hunt;
import dev.birdie.hunt.HuntedEntry;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.report.HuntReport;
import dev.birdie.report.HuntReport.Saved;
import dev.birdie.report.JsonObject;
import dev.birdie.report.Visible;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

final class HuntCommand implements Command {
  @Mixin private PuzzleOperands operands = new PuzzleOperands();

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long to hunt each entry. Default: 10.")
  private double seconds = 10;

  @Option(names = "--seed", paramLabel = "S", description = "Default: a new one each time.")
  private long seed = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

  @Option(names = "--save", description = "Store what is found among the puzzle's cases.")
  private boolean saves;

  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    Duration time = Seconds.of(seconds);
    Path file = Iterables.getFirst(operands.files(context, 1), null);
    if (file == null && !declared.words().isEmpty()) {
      throw new UsageException(
          declared.words().get(0) + " describes one entry. Name its file, or drop the option.");
    }
    if (saves && operands.isLoose()) {
      throw new UsageException(
          "--save stores a find in a course. Make a puzzle with `birdie new NAME --from PATH`.");
    }
    if (saves) {
      context.writableCourse();
    }
    Judge judge = operands.judge(context);
    Hunt.requirePossible(judge.puzzle());
    if (file == null) {
      return huntRanked(context, judge, time);
    }
    HuntedEntry hunted = hunt(context, judge, time, "hunting", declared.read(file, context));
    if (!hunted.wasRun()) {
      return context.reportFailure(hunted.card());
    }
    context.printEarly(HuntReport.text(hunted, seed, context.style()));
    return conclude(context, judge, List.of(hunted), HuntReport.json(hunted));
  }

  private Exit huntRanked(Context context, Judge judge, Duration time) {
    Leaderboard board = Leaderboard.of(context.entries(judge, "Not hunted: "));
    Map<String, HuntedEntry> hunts = new LinkedHashMap<>();
    for (Standing standing : board.standings()) {
      String label = standing.entry().label();
      HuntedEntry hunted = hunt(context, judge, time, label, Entry.of(standing.entry()));
      String heading = (hunts.isEmpty() ? "" : "\n") + Visible.line(label) + "\n";
      context.printEarly(heading + HuntReport.text(hunted, seed, context.style()));
      hunts.put(label, hunted);
    }
    if (hunts.isEmpty()) {
      context.printEarly("No entry is ranked yet. Name a file to hunt.\n");
    }
    return conclude(context, judge, hunts.values(), HuntReport.json(hunts));
  }

  private HuntedEntry hunt(Context context, Judge judge, Duration time, String name, Entry entry) {
    return context.await(
        progress ->
            HuntedEntry.of(
                judge, entry, time, seed, status -> progress.report(name + ": " + status)));
  }

  private Exit conclude(
      Context context, Judge judge, Collection<HuntedEntry> hunts, JsonObject json) {
    List<TestCase> found = hunts.stream().flatMap(each -> each.cases().stream()).toList();
    Optional<Saved> saved =
        saves && !found.isEmpty() ? Optional.of(save(context, judge, found)) : Optional.empty();

    String hint =
        found.isEmpty() || operands.isLoose() ? "" : "\nAdd --save to store what a hunt finds.\n";
    context.print(
        () -> json.putAll(saved.map(Saved::json)).put("seed", seed),
        () -> saved.map(Saved::text).orElse(hint));
    return Exit.okIf(hunts.stream().allMatch(each -> each.failure().isEmpty()));
  }

  static Saved save(Context context, Judge judge, List<TestCase> found) {
    Leaderboard before = Leaderboard.of(context.entries(judge));
    List<String> labels =
        found.stream().map(each -> CaseWriter.saveFound(judge.puzzle(), each)).distinct().toList();
    return new Saved(labels, before, context.leaderboard(judge.puzzle().name()));
  }
}
