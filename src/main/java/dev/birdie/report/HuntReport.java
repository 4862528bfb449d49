package dev.birdie.report;

import dev.birdie.course.TestCase;
import dev.birdie.hunt.Hunted;
import dev.birdie.hunt.HuntedEntry;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What hunts found, and what saving it did to the leaderboard. */
public final class HuntReport {
  private HuntReport() {}

  /** The cases that were stored, and the leaderboard on either side of that. */
  public record Saved(List<String> labels, Leaderboard before, Leaderboard after) {
    public String text() {
      StringBuilder out = new StringBuilder("\n");
      labels.forEach(label -> out.append("Saved as ").append(label).append(".\n"));
      for (Standing old : lost()) {
        String who =
            old.golfer().name() + " (rank " + old.rank() + ", " + old.entry().label() + ")";
        String fate = successor(old).map(Saved::fallBack).orElse("drops off the leaderboard");
        out.append(Visible.line(who)).append(' ').append(fate).append(".\n");
      }
      return out
          + (lost().isEmpty()
              ? "Nobody drops off the leaderboard.\n"
              : "`birdie regress --accept` retires the entries that now fail.\n");
    }

    public JsonObject json() {
      return JsonObject.of("saved", labels)
          .put("dropped", lost().stream().map(this::json).toList());
    }

    private JsonObject json(Standing old) {
      return JsonObject.of("golfer", old.golfer().name())
          .put("entry", old.entry().label())
          .put("rankBefore", old.rank())
          .put("rankAfter", successor(old).map(Standing::rank));
    }

    private static String fallBack(Standing to) {
      return "falls back to " + Amounts.count(to.card().bytes(), "byte") + ", at rank " + to.rank();
    }

    /** The standings whose entries are no longer ranked. */
    private List<Standing> lost() {
      return before.standings().stream()
          .filter(old -> !successor(old).map(Standing::entry).equals(Optional.of(old.entry())))
          .toList();
    }

    private Optional<Standing> successor(Standing old) {
      return after.standingOf(old.golfer());
    }
  }

  public static String text(HuntedEntry hunted, long seed, Style style) {
    Scorecard card = hunted.card();
    if (!card.passes()) {
      return ScorecardText.of(card, Optional.empty(), style);
    }
    Hunted result = hunted.hunt();
    StringBuilder out = new StringBuilder();
    out.append(
        hunted.failure().isEmpty()
            ? style.good("nothing found")
            : style.bad("found: " + hunted.verdict()));
    out.append("  " + Hunted.tries(result.tried()) + ", seed " + seed + "\n");
    String convention = ScorecardText.convention(card.entry().orElseThrow());
    out.append(ScorecardText.field("input", Visible.line(convention), style));
    out.append(ScorecardText.field("passed", result.covered(), style));
    hunted
        .failure()
        .ifPresent(failure -> out.append('\n').append(FailureText.of(failure, card.text(), style)));
    for (int i = 0; result.cases().size() > 1 && i < result.cases().size(); i++) {
      out.append(FailureText.input("call " + (i + 1), result.cases().get(i).inputText(), style));
    }
    return out.toString();
  }

  public static JsonObject json(HuntedEntry hunted) {
    return JsonObject.of("found", hunted.failure().isPresent())
        .put("tried", hunted.hunt().tried())
        .put("covered", hunted.hunt().covered())
        .putAll(find(hunted));
  }

  /** Several hunts, by their entries' labels; the first failure also stands at the top. */
  public static JsonObject json(Map<String, HuntedEntry> hunts) {
    Optional<JsonObject> first =
        hunts.values().stream().flatMap(each -> find(each).stream()).findFirst();
    List<JsonObject> entries = new ArrayList<>();
    hunts.forEach((label, hunted) -> entries.add(json(hunted).put("entry", label)));
    return JsonObject.of("found", first.isPresent())
        .put("tried", hunts.values().stream().mapToLong(each -> each.hunt().tried()).sum())
        .putAll(first)
        .put("entries", entries);
  }

  private static Optional<JsonObject> find(HuntedEntry hunted) {
    Failure failure = hunted.failure().orElse(null);
    if (failure == null) {
      return Optional.empty();
    }
    List<String> calls = hunted.hunt().cases().stream().map(TestCase::inputText).toList();
    JsonObject json =
        JsonObject.of("verdict", failure.verdict())
            .put("message", "The entry " + failure.summary(hunted.card().text()))
            .putAll(ScorecardJson.failedCase(failure));
    return Optional.of(calls.size() > 1 ? json.put("calls", calls) : json);
  }
}
