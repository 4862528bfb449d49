package dev.birdie.cli.golf;

import com.google.common.base.CharMatcher;
import dev.birdie.cli.context.Context;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Scorecard;
import dev.birdie.report.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The command that meets a failing case again, even after the entry has been edited. */
final class Replay {
  private static final CharMatcher NEEDS_NO_QUOTES =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(CharMatcher.anyOf("0123456789_-./=,:"));

  private Replay() {}

  /** A line to follow a report, or nothing if no case failed. */
  static String line(Context context, List<String> subject, EntryOptions entry, Scorecard card) {
    if (!(card.failure().orElse(null) instanceof Failure.FailedCase)) {
      return "";
    }
    List<String> words = new ArrayList<>(List.of("birdie", "check"));
    words.addAll(subject);
    words.addAll(entry.words());
    words.addAll(context.optionWords());
    words.addAll(List.of("--random", "" + card.generated(), "--seed", "" + card.seed()));
    if (card.proof().isPresent()) {
      words.add("--thorough");
    }
    String command =
        words.stream()
            .map(context.environment()::asTyped)
            .map(Replay::quoted)
            .collect(Collectors.joining(" "));
    return context.style().faint("replay") + "\n  " + Visible.line(command) + "\n";
  }

  private static String quoted(String word) {
    return NEEDS_NO_QUOTES.matchesAllOf(word) ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
