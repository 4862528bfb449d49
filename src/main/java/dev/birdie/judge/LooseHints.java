package dev.birdie.judge;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.judge.Failure.FailedCase;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Sentences on a failure that may be the options' fault, where options stand for a puzzle. */
final class LooseHints {
  private static final String GUESSED =
      "This input was made like the examples, so the problem may not allow it. If so, add --generator.";

  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,50}+(\\.\\d{1,50}+)?([eE][+-]?\\d{1,3}+)?");
  private static final int LONGEST = 1 << 20;
  private static final int COARSEST = 2;
  private static final int FINEST = 9;

  private LooseHints() {}

  static FailedCase addedTo(FailedCase failed, Puzzle puzzle) {
    List<String> hints = new ArrayList<>();
    if (puzzle.guessesInputs()
        && puzzle.answered().stream().noneMatch(each -> each == failed.testCase())) {
      hints.add(GUESSED);
    }
    if (puzzle.isLoose()
        && !puzzle.has(Role.CHECKER)
        && failed.verdict() == Verdict.WRONG_ANSWER
        && failed.actual().length() < LONGEST) {
      places(failed.expected(), failed.actual())
          .ifPresent(
              places ->
                  hints.add(
                      "It is off only in the last digits. If that is allowed, add --tolerance 1e-"
                          + places
                          + "."));
    }
    hints.removeIf(failed.note()::contains);
    return (puzzle.isLoose() ? namingFiles(failed) : failed).noting(String.join(" ", hints));
  }

  private static FailedCase namingFiles(FailedCase failed) {
    return failed.withNote(failed.note().replace(Hints.DECLARE_PATH, Hints.NAME_FILES));
  }

  /** The decimal places to which two texts agree, if only the ends of their fractions differ. */
  private static OptionalInt places(String expected, String actual) {
    Splitter words = Splitter.on(CharMatcher.anyOf(" \t\n,[]()")).omitEmptyStrings();
    List<String> wanted = words.splitToList(expected);
    List<String> got = words.splitToList(actual);
    int places = Integer.MAX_VALUE;
    for (int i = 0; i < wanted.size() && wanted.size() == got.size(); i++) {
      if (!wanted.get(i).equals(got.get(i))) {
        if (!NUMBER.matcher(wanted.get(i)).matches()
            || !NUMBER.matcher(got.get(i)).matches()
            || !(wanted.get(i) + got.get(i)).contains(".")) {
          return OptionalInt.empty();
        }
        BigDecimal answer = new BigDecimal(wanted.get(i));
        double error = answer.subtract(new BigDecimal(got.get(i))).abs().doubleValue();
        double relative = error / Math.max(1, answer.abs().doubleValue());
        // A little over, as the comparison works in binary.
        int agreed = (int) Math.min(FINEST, Math.floor(-Math.log10(relative * 1.001)));
        boolean isLastDigit = answer.scale() > 0 && error <= 10 * answer.ulp().doubleValue();
        if (agreed < (isLastDigit ? COARSEST : 2 * COARSEST)) {
          return OptionalInt.empty();
        }
        places = Math.min(places, agreed);
      }
    }
    return places == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(places);
  }
}
