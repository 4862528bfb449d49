package dev.birdie.web.page;

import com.google.common.base.Splitter;
import dev.birdie.report.Visible;
import dev.birdie.source.CompileMessage;
import java.util.Optional;

/** A compile error's place, and its line cut into the parts around it. */
public record ErrorPlace(CompileMessage.Position position, String before, String at, String after) {
  private static final int AROUND = 30;

  public static Optional<ErrorPlace> of(CompileMessage error, String source) {
    return error
        .positionIn(source)
        .map(
            position -> {
              int[] line =
                  Splitter.on('\n')
                      .splitToList(source)
                      .get(position.line() - 1)
                      .codePoints()
                      .toArray();
              int at = position.column() - 1;
              String marked = cut(line, at, at + 1);
              return new ErrorPlace(
                  position,
                  (at > AROUND ? "…" : "") + cut(line, at - AROUND, at),
                  marked.isEmpty() ? " " : marked,
                  cut(line, at + 1, at + AROUND) + (at + AROUND < line.length ? "…" : ""));
            });
  }

  private static String cut(int[] line, int from, int to) {
    int start = Math.max(0, Math.min(from, line.length));
    return Visible.line(
        new String(line, start, Math.min(to, line.length) - start).replace('\t', ' '));
  }
}
