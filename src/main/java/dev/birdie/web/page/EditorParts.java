package dev.birdie.web.page;

import com.google.common.collect.ImmutableMap;
import dev.birdie.convention.Delivery;
import dev.birdie.course.settings.Declarations;
import dev.birdie.hunt.HuntedEntry;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Trial;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.report.SubmissionText;
import dev.birdie.report.TrialReport;
import dev.birdie.report.Visible;
import dev.birdie.trim.Trimmed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the editor's script puts into the puzzle's page. */
public final class EditorParts {
  /** Advice for the command line, and what takes its place beside the editor's options. */
  private static final Map<String, String> ADVICE =
      ImmutableMap.of(
          "Leave out --chars\\.",
          "Clear “Own characters” under Options.",
          "--chars needs",
          "“Own characters” under Options needs",
          "not proved: ",
          "tested, but not on every possible input: ",
          "Use --release 8\\.",
          "Choose Java 8 under Options.",
          "Install that JDK, or name it with --jdk\\.",
          "This server has an older Java.",
          "See `birdie show`\\.",
          "See “What a function may take”, under the statement.",
          "It takes what `birdie check [^`]*` does\\.",
          "Choose it again under Options.",
          "More --seconds may help\\.",
          "The time ran out, so another trim may save more.",
          "Leave the choice to it\\.",
          "Set “Final newline” back under Options.");

  private EditorParts() {}

  public static String result(Scorecard card, String outcome) {
    return Templates.render("part/result", Map.of("card", card, "outcome", outcome));
  }

  public static String submission(Submission submission) {
    String stored =
        submission.isRepeat()
            ? "You had submitted this already, so nothing new was stored. "
            : "Stored. ";
    return result(
        submission.scorecard(),
        submission.stored().isEmpty()
            ? "Nothing was stored."
            : stored + SubmissionText.place(submission));
  }

  public static String trial(Trial trial, Optional<String> remark) {
    return Templates.render(
        "part/trial", Map.of("report", new TrialReport(trial), "remark", remark.orElse("")));
  }

  public static String hunt(HuntedEntry hunted) {
    return hunted.card().passes()
        ? Templates.render("part/hunt", Map.of("hunted", hunted))
        : result(hunted.card(), "It fails before any hunt.");
  }

  public static String trim(Trimmed trimmed, List<String> steps) {
    if (trimmed instanceof Trimmed.Offer offer) {
      return Templates.render(
          "part/trim", Map.of("offer", offer, "steps", String.join("\n", steps)));
    }
    return trimmed instanceof Trimmed.Failing failing
        ? result(failing.scorecard(), "Only an entry that passes can be trimmed.")
        : result(
            ((Trimmed.Refuted) trimmed).scorecard(),
            "It passes the quick check, but the trim found it wrong.");
  }

  public static String ungolfed(String source) {
    return Templates.render("part/ungolfed", Map.of("source", source));
  }

  /** A message that names the page's options where it named the command line's. */
  public static String inPageWords(String message) {
    String text = message;
    for (Map.Entry<String, String> advice : ADVICE.entrySet()) {
      text = text.replaceAll(advice.getKey(), advice.getValue());
    }
    for (Delivery way : Delivery.values()) {
      text =
          text.replace("add --input " + way + ".", "choose “" + way.phrase() + "” under Options.");
    }
    return text;
  }

  /** What an entry declares, in the words of the editor's options. */
  public static List<String> declared(Declarations declared) {
    return Stream.of(
            declared.release().stream().mapToObj(release -> "Java " + release).findFirst(),
            declared.input().map(way -> "input " + way.phrase()),
            declared.finalNewline().map(isKept -> "final newline " + (isKept ? "kept" : "dropped")),
            declared.chars().map(chars -> "own characters “" + Visible.line(chars) + "”"))
        .flatMap(Optional::stream)
        .toList();
  }
}
