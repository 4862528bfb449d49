package dev.birdie.formula;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.paste.PastedRow;
import dev.birdie.job.Deadline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tables for tests, and searches that end by themselves. */
final class Tables {
  private Tables() {}

  static ValueTable pasted(String text) {
    try {
      return PastedTable.of(
          PastedRow.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "t", note -> {}), "t");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static ValueTable of(IntStream arguments, IntFunction<Object> answer) {
    return pasted(
        arguments.mapToObj(n -> n + " -> " + answer.apply(n)).collect(Collectors.joining("\n")));
  }

  /** The first formula of at most so many bytes, or else the shortest. */
  static FoundFormula search(ValueTable table, int enough) {
    return new FormulaSearch(table, Integer.MAX_VALUE, 2).run(Deadline.NEVER, enough).orElseThrow();
  }
}
