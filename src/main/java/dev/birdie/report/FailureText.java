package dev.birdie.report;

import static dev.birdie.report.Difference.clip;

import dev.birdie.judge.Failure;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.EntryText;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Shows on a terminal why an entry did not pass. */
public final class FailureText {
  private static final int WIDTH = 150;
  private static final int INPUT_LINES = 25;
  private static final int STDERR_LINES = 12;
  private static final int CHARS_AROUND_AN_ERROR = 36;
  private static final String INDENT = "  ";

  private final StringBuilder out = new StringBuilder();
  private final Style style;

  private FailureText(Style style) {
    this.style = style;
  }

  public static String of(Failure failure, EntryText text, Style style) {
    FailureText report = new FailureText(style);
    if (failure instanceof Failure.CompileErrors failed) {
      failed.errors().forEach(error -> report.compileError(error, text.text()));
    } else {
      report.out.append(Visible.block("The entry " + failure.summary(text))).append('\n');
    }
    if (failure instanceof FailedCase failed) {
      report.failedCase(failed);
    }
    return report.out.toString();
  }

  /** An input, or another text, on its own under a title. */
  public static String input(String title, String input, Style style) {
    FailureText report = new FailureText(style);
    report.section(title, input, INPUT_LINES, showing(input));
    return report.out.toString();
  }

  private void compileError(CompileMessage error, String source) {
    String where = error.positionIn(source).map(position -> position + ": ").orElse("");
    out.append(where).append(Visible.block(clip(error.text(), 0, 4 * WIDTH))).append('\n');
    if (where.isEmpty()) {
      return;
    }
    int at = Math.min(error.offset(), source.length());
    int lineStart = source.lastIndexOf('\n', at - 1) + 1;
    int lineEnd = (source + "\n").indexOf('\n', at);
    int from = Math.max(lineStart, at - CHARS_AROUND_AN_ERROR);
    int to = Math.min(lineEnd, at + CHARS_AROUND_AN_ERROR);
    String before = (from > lineStart ? "…" : "") + sourceLine(source.substring(from, at));
    String after = sourceLine(source.substring(at, to)) + (to < lineEnd ? "…" : "");
    out.append(INDENT).append(before).append(after).append('\n');
    out.append(INDENT).append(" ".repeat(before.codePointCount(0, before.length())));
    out.append(style.bad("^")).append('\n');
  }

  private static String sourceLine(String text) {
    return Visible.line(text.replace('\t', ' '));
  }

  private void failedCase(FailedCase failed) {
    section("input", failed.input(), INPUT_LINES, showing(failed.input()));
    String expected = failed.expected();
    String actual = failed.actual();
    UnaryOperator<String> show = showing(expected, actual);
    if (failed.transcript().isPresent()) {
      transcript(failed.transcript().get());
    } else if (isOneLine(expected) && isOneLine(actual)) {
      int skip = Difference.charsToSkip(expected, actual, WIDTH);
      out.append(style.faint("expected  ")).append(oneLine(expected, skip, show)).append('\n');
      out.append(style.faint("actual    ")).append(oneLine(actual, skip, show)).append('\n');
    } else {
      difference(Difference.of(expected, actual), show);
    }
    section("stderr", failed.stderr().replace("\t", INDENT), STDERR_LINES, Visible::line);
    section("why", failed.explanation().orElse(""), Integer.MAX_VALUE, Visible::line);
  }

  /** Its end, where things went wrong. */
  private void transcript(String said) {
    long skipped = Math.max(0, said.lines().count() - INPUT_LINES);
    String title =
        "transcript (> from the entry, < to it)"
            + (skipped > 0 ? ", from line " + (skipped + 1) : "");
    section(
        title,
        said.lines().skip(skipped).collect(Collectors.joining("\n")),
        INPUT_LINES,
        Visible::line);
  }

  private void difference(Difference difference, UnaryOperator<String> show) {
    out.append(style.faint("expected (-) and actual (+), from line " + difference.firstLine()));
    out.append('\n');
    for (Difference.Piece line : difference.clipped(WIDTH).lines()) {
      String text = show.apply(line.text());
      out.append(
          switch (line.fate()) {
            case KEPT -> INDENT + text;
            case REMOVED -> style.good("- ") + text;
            case ADDED -> style.bad("+ ") + text;
          });
      out.append('\n');
    }
  }

  private void section(String title, String text, int maxLines, UnaryOperator<String> show) {
    if (text.isEmpty()) {
      return;
    }
    out.append(style.faint(title)).append('\n');
    List<String> lines = text.lines().limit(maxLines).toList();
    lines.forEach(line -> out.append(INDENT).append(show.apply(clip(line, 0, WIDTH))).append('\n'));
    long more = text.lines().count() - lines.size();
    if (more > 0) {
      out.append(INDENT).append(style.faint("… " + Amounts.count(more, "more line"))).append('\n');
    }
  }

  private String oneLine(String text, int skip, UnaryOperator<String> show) {
    String line = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
    return line.isEmpty() ? style.faint("(nothing)") : show.apply(clip(line, skip, WIDTH));
  }

  private static UnaryOperator<String> showing(String... texts) {
    return List.of(texts).stream().anyMatch(Visible::hasHiddenSpaces)
        ? Visible::dotted
        : Visible::line;
  }

  private static boolean isOneLine(String text) {
    int end = text.indexOf('\n');
    return end < 0 || end == text.length() - 1;
  }
}
