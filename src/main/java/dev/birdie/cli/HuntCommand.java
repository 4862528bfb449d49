package dev.birdie.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.StoredCase;
import dev.birdie.hunt.Hunt;
import dev.birdie.hunt.HuntedEntry;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.TestCase;
import dev.birdie.rank.Assessed;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.report.HuntReport;
import dev.birdie.report.HuntReport.Saved;
import dev.birdie.report.Json;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class HuntCommand implements Command {
  private static final int MAX_SECONDS = 86_400;

  @Parameters(index = "0", description = "The puzzle.")
  private String puzzle = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      description = EntryOptions.FILE_HELP + " Default: every ranked entry.")
  private @Nullable Path file;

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
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw new UsageException("--seconds takes a number above 0, up to " + MAX_SECONDS + ".");
    }
    if (file == null && !declared.words().isEmpty()) {
      throw new UsageException(
          declared.words().get(0) + " describes one entry. Name its file, or drop the option.");
    }
    if (saves) {
      context.writableCourse();
    }
    Judge judge = context.judge(puzzle);
    Hunt.requirePossible(judge);
    if (file == null) {
      return huntRanked(context, judge);
    }
    HuntedEntry hunted = hunt(context, judge, "hunting", declared.read(file, context));
    if (!hunted.wasRun()) {
      return context.reportFailure(hunted.card());
    }
    show(context, HuntReport.text(hunted, seed, context.style()));
    return conclude(context, judge, List.of(hunted), HuntReport.json(hunted));
  }

  private Exit huntRanked(Context context, Judge judge) {
    Leaderboard board = board(context, judge);
    for (Assessed each : board.undecided()) {
      context.remark("Not hunted: " + each.entry().label() + " " + each.assessment().summary());
    }
    Map<String, HuntedEntry> hunts = new LinkedHashMap<>();
    for (Standing standing : board.standings()) {
      String label = standing.entry().label();
      HuntedEntry hunted = hunt(context, judge, label, Entry.read(standing.entry().file()));
      String heading = (hunts.isEmpty() ? "" : "\n") + Visible.line(label) + "\n";
      show(context, heading + HuntReport.text(hunted, seed, context.style()));
      hunts.put(label, hunted);
    }
    if (hunts.isEmpty()) {
      show(context, "No entry is ranked yet. Name a file to hunt.\n");
    }
    return conclude(context, judge, hunts.values(), HuntReport.json(hunts));
  }

  private HuntedEntry hunt(Context context, Judge judge, String name, Entry entry) {
    try {
      return HuntedEntry.of(
          judge,
          entry,
          Duration.ofNanos((long) (seconds * 1e9)),
          seed,
          progress -> context.terminal().status(name + ": " + HuntReport.progress(progress)));
    } finally {
      context.terminal().status("");
    }
  }

  /** Text is shown as it comes, so a later fault cannot lose what was found. */
  private static void show(Context context, String text) {
    if (!context.wantsJson()) {
      context.terminal().out().print(text);
    }
  }

  private Exit conclude(Context context, Judge judge, Collection<HuntedEntry> hunts, Json json) {
    List<TestCase> found = hunts.stream().flatMap(each -> each.cases().stream()).toList();
    Optional<Saved> saved =
        saves && !found.isEmpty() ? Optional.of(save(context, judge, found)) : Optional.empty();
    saved.ifPresent(each -> HuntReport.withSaved(json, each));
    String hint = found.isEmpty() ? "" : "\nAdd --save to store what a hunt finds.\n";
    context.print(() -> json.put("seed", seed), () -> saved.map(HuntReport::text).orElse(hint));
    return Exit.okIf(hunts.stream().allMatch(each -> each.problem().isEmpty()));
  }

  private Saved save(Context context, Judge judge, List<TestCase> found) {
    Leaderboard before = board(context, judge);
    List<StoredCase> stored =
        found.stream()
            .map(
                each ->
                    judge.puzzle().saveFound(each.inputText(), new String(each.expected(), UTF_8)))
            .distinct()
            .toList();
    // A judge reads its cases once.
    return new Saved(stored, before, board(context, context.judge(puzzle)));
  }

  private static Leaderboard board(Context context, Judge judge) {
    return Leaderboard.of(context.ledger(judge).assess());
  }
}
