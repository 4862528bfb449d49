package dev.birdie.cli.host;

import dev.birdie.report.TextTable;
import dev.birdie.report.Visible;
import dev.birdie.web.host.HostReport;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A host's report on a terminal. */
final class HostText {
  private HostText() {}

  static String of(HostReport report) {
    StringBuilder out =
        new StringBuilder(report.broken().isEmpty() ? "Nothing is broken.\n" : "Broken:\n");
    report.broken().forEach(fault -> out.append(Visible.block(fault).indent(2)));
    out.append(
            Visible.line(
                report
                    .invitation()
                    .map(code -> "The invitation code is " + code)
                    .orElse("Anyone may sign up.")))
        .append('\n');
    List<List<Object>> removed = new ArrayList<>();
    report
        .puzzles()
        .forEach(row -> row.removed().forEach(entry -> removed.add(List.of(row.puzzle(), entry))));
    return out
        + table(
            report.puzzles(),
            row -> List.of(row.puzzle(), row.draft() ? "draft" : "published"),
            "puzzle",
            "state")
        + table(
            report.announcements(),
            row -> List.of(row.number(), seconds(row.time()), row.text()),
            "announcement",
            "time",
            "text")
        + table(
            report.challenges(),
            row ->
                List.of(
                    row.puzzle(),
                    row.label(),
                    row.by().orElse("(the server)"),
                    row.against().orElse("-"),
                    row.time().map(HostText::seconds).orElse("-"),
                    row.undone() ? "(undone)" : row.input()),
            "puzzle",
            "case",
            "by",
            "against",
            "time",
            "input")
        + table(removed, row -> row, "puzzle", "removed entry")
        + table(
            report.golfers(),
            row -> List.of(row.golfer(), row.host() ? "host" : row.banned() ? "banned" : ""),
            "golfer",
            "state");
  }

  private static <T> String table(
      List<T> rows, Function<T, List<Object>> cells, String... headings) {
    TextTable table = new TextTable(headings);
    rows.forEach(row -> table.add(cells.apply(row).toArray()));
    return rows.isEmpty() ? "" : "\n" + table.asText();
  }

  private static String seconds(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
