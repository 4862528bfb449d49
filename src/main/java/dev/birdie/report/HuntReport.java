package dev.birdie.report;

import dev.birdie.course.StoredCase;
import dev.birdie.hunt.Hunt;
import dev.birdie.hunt.HuntedEntry;
import dev.birdie.judge.Problem;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.TestCase;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What hunts found, and what saving it did to the leaderboard. */
public final class HuntReport {
  private HuntReport() {}

  /** The cases that were stored, and the leaderboard on either side of that. */
  public record Saved(List<StoredCase> cases, Leaderboard before, Leaderboard after) {
    /** The standings whose entries are no longer ranked. */
    List<Standing> lost() {
      return before.standings().stream()
          .filter(old -> !successor(old).map(Standing::entry).equals(Optional.of(old.entry())))
          .toList();
    }

    Optional<Standing> successor(Standing old) {
      return after.standingOf(old.golfer());
    }
  }

  public static String progress(Hunt.Progress progress) {
    return progress.elapsed().toSeconds() + " s, " + tries(progress.tried());
  }

  public static String text(HuntedEntry hunted, long seed, Style style) {
    Scorecard card = hunted.card();
    if (!card.passes()) {
      return ScorecardText.of(card, Optional.empty(), style);
    }
    Hunt.Result result = hunted.result();
    StringBuilder out = new StringBuilder();
    out.append(
        hunted.problem().isEmpty()
            ? style.good("nothing found")
            : style.bad("found: " + hunted.verdict()));
    out.append("  ").append(tries(result.tried())).append(", seed ").append(seed).append('\n');
    String convention = ScorecardText.convention(card.convention().orElseThrow());
    out.append(ScorecardText.field("input", Visible.line(convention), style));
    out.append(ScorecardText.field("passed", result.covered(), style));
    hunted
        .problem()
        .ifPresent(problem -> out.append('\n').append(FailureText.of(problem, card.text(), style)));
    for (int i = 0; result.cases().size() > 1 && i < result.cases().size(); i++) {
      out.append(FailureText.input("call " + (i + 1), result.cases().get(i).inputText(), style));
    }
    return out.toString();
  }

  public static String text(Saved saved) {
    StringBuilder out = new StringBuilder("\n");
    saved.cases().forEach(each -> out.append("Saved as ").append(each.label()).append(".\n"));
    for (Standing old : saved.lost()) {
      String fate =
          saved
              .successor(old)
              .map(
                  next ->
                      "falls back to "
                          + Amounts.count(next.assessment().bytes(), "byte")
                          + ", at rank "
                          + next.rank())
              .orElse("drops off the leaderboard");
      String who = old.golfer().name() + " (rank " + old.rank() + ", " + old.entry().label() + ")";
      out.append(Visible.line(who)).append(' ').append(fate).append(".\n");
    }
    return out
        + (saved.lost().isEmpty()
            ? "Nobody drops off the leaderboard.\n"
            : "`birdie regress --accept` retires the entries that now fail.\n");
  }

  public static Json json(HuntedEntry hunted) {
    Json json =
        new Json()
            .put("found", hunted.problem().isPresent())
            .put("tried", hunted.result().tried())
            .put("covered", hunted.result().covered());
    return withFailure(json, hunted);
  }

  /** Several hunts, by their entries' labels; the first failure also stands at the top. */
  public static Json json(Map<String, HuntedEntry> hunts) {
    Optional<HuntedEntry> failed =
        hunts.values().stream().filter(each -> each.problem().isPresent()).findFirst();
    Json json =
        new Json()
            .put("found", failed.isPresent())
            .put("tried", hunts.values().stream().mapToLong(each -> each.result().tried()).sum());
    failed.ifPresent(first -> withFailure(json, first));
    return json.put(
        "entries",
        hunts.entrySet().stream()
            .map(each -> json(each.getValue()).put("entry", each.getKey()))
            .toList());
  }

  public static Json withSaved(Json json, Saved saved) {
    return json.put("saved", saved.cases().stream().map(StoredCase::label).toList())
        .put(
            "dropped",
            saved.lost().stream()
                .map(
                    old ->
                        new Json()
                            .put("golfer", old.golfer().name())
                            .put("entry", old.entry().label())
                            .put("rankBefore", old.rank())
                            .put("rankAfter", saved.successor(old).map(Standing::rank)))
                .toList());
  }

  private static Json withFailure(Json json, HuntedEntry hunted) {
    Problem problem = hunted.problem().orElse(null);
    if (problem != null) {
      json.put("verdict", hunted.verdict())
          .put("message", "The entry " + problem.summary(hunted.card().text()));
      ScorecardJson.failedCase(problem).ifPresent(json::putAll);
    }
    List<TestCase> calls = hunted.result().cases();
    return calls.size() > 1
        ? json.put("calls", calls.stream().map(TestCase::inputText).toList())
        : json;
  }

  private static String tries(long count) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "try" : "tries");
  }
}
