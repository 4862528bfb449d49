package dev.birdie.report;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.convention.Extraction;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.judge.Verdict;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.rank.CourseBest;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Cost;
import java.util.Comparator;
import java.util.Optional;

/** A scorecard on a terminal. */
public final class ScorecardText {
  private ScorecardText() {}

  public static String of(Scorecard card, Optional<CourseBest> best, Style style) {
    StringBuilder out = new StringBuilder(headline(card, style)).append('\n');
    if (card.convention().isPresent()) {
      String generated =
          card.generated() == 0
              ? "no generated cases"
              : card.generated() + " generated from seed " + card.seed();
      int unrun = card.total() - card.cases().size();
      String passed = card.passed() + " of " + card.total() + " passed";
      String rest = unrun > 0 ? ", " + unrun + " not run" : "";
      out.append(field("input", Visible.line(convention(card.entry().orElseThrow())), style));
      out.append(field("cases", passed + rest + " (" + generated + ")", style));
      card.score().ifPresent(score -> out.append(field("score", score.toString(), style)));
      ProofReport.text(card).ifPresent(proof -> out.append(field("proof", proof, style)));
      out.append(field("time", cost(card.cost()), style));
    }
    best.ifPresent(found -> out.append(field("best", distance(card.bytes(), found), style)));
    card.failure()
        .ifPresent(failure -> out.append('\n').append(FailureText.of(failure, card.text(), style)));
    return out.toString();
  }

  /** The verdict, size and form, on one line. */
  public static String headline(Scorecard card, Style style) {
    String verdict =
        card.failure().orElse(null) instanceof Failure.NeedsJava needs
            ? "needs Java " + needs.version()
            : card.verdict().toString();
    String size = Amounts.count(card.bytes(), "byte") + ", " + Amounts.count(card.chars(), "char");
    String kind = card.form().map(form -> ", " + form).orElse("") + ", Java " + card.release();
    return (card.passes() ? style.good(verdict) : style.bad(verdict)) + "  " + size + kind;
  }

  /** What the checker told the course's owner of the case that failed; not for a golfer's eyes. */
  public static Optional<String> judgeMessage(Scorecard card, boolean evenIfSecret) {
    Optional<String> label =
        card.failure().orElse(null) instanceof Failure.FailedSecret secret
            ? Optional.of(secret.label()).filter(any -> evenIfSecret)
            : card.failedCase().map(Failure.FailedCase::label);
    return card.cases().stream()
        .filter(each -> label.equals(Optional.of(each.label())) && each.verdict() != Verdict.PASS)
        .map(CaseScore::judgeMessage)
        .filter(message -> !message.isEmpty())
        .findFirst();
  }

  /** What each case cost. */
  public static String cases(Scorecard card) {
    TextTable table = new TextTable("case", "verdict", "CPU", "wall", "allocated");
    for (CaseScore each : card.cases()) {
      Cost cost = each.cost();
      table.add(
          each.label(),
          each.verdict(),
          Amounts.time(cost.cpuNanos()),
          Amounts.time(cost.wallNanos()),
          Amounts.memory(cost.allocatedBytes()));
    }
    return table.asText();
  }

  /** What kind of entry it is, and how it was given its input, as a sentence. */
  public static String sentence(BoundEntry entry) {
    return "A "
        + entry.convention().form()
        + (entry.readsInput()
            ? " that takes its input " + convention(entry)
            : " that takes no input")
        + ".";
  }

  /** How the input was given and the answer read, in words. */
  static String convention(BoundEntry entry) {
    if (!entry.readsInput()) {
      return "not read";
    }
    Convention convention = entry.convention();
    Call call = convention.call();
    StringBuilder words = new StringBuilder(convention.delivery().phrase());
    if (convention.delivery() == Delivery.PARAMETERS) {
      words.append(' ').append(call.signature());
      if (!Comparators.isInOrder(call.signature().picks(), Comparator.<Integer>naturalOrder())) {
        words
            .append(" in the order ")
            .append(call.signature().picks().stream().map(pick -> pick + 1).toList());
      }
    }
    words.append(
        switch (convention.newline()) {
          case KEPT -> ", with the final newline";
          case DROPPED -> ", without the final newline";
          case IRRELEVANT -> "";
        });
    convention
        .alphabet()
        .ifPresent(own -> words.append(", \"" + own.entrys() + "\" for \"" + own.puzzles() + "\""));
    if (convention.form() != Form.PROGRAM
        || convention.extraction().extent() != Extraction.Extent.WHOLE) {
      words.append("; the answer is ").append(answerPlace(convention));
    }
    return words.toString();
  }

  static String answerPlace(Convention convention) {
    Call call = convention.call();
    return switch (call.answerAt()) {
      case Call.PRINTED -> convention.extraction().phrase();
      case Call.RETURNED -> "returned";
      default -> "left in argument " + (call.answerAt() + 1);
    };
  }

  private static String cost(Cost cost) {
    String times = Amounts.time(cost.wallNanos()) + " wall, " + Amounts.time(cost.cpuNanos());
    return times + " CPU, " + Amounts.memory(cost.allocatedBytes()) + " allocated";
  }

  private static String distance(int bytes, CourseBest best) {
    int over = bytes - best.bytes();
    String gap = Amounts.count(Math.abs(over), "byte") + (over > 0 ? " longer" : " shorter");
    String held = Amounts.count(best.bytes(), "byte") + " by " + Visible.line(best.golfer());
    String caveat = best.ranked() ? "" : " (the shortest stored)";
    return held + caveat + "; this is " + (over == 0 ? "level" : gap);
  }

  static String field(String name, String value, Style style) {
    return "  " + style.faint(Strings.padEnd(name, 7, ' ')) + value + "\n";
  }
}
