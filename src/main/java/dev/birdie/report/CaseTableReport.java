package dev.birdie.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.birdie.course.TestCase;
import dev.birdie.judge.Score;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.CaseResults.CaseResult;
import dev.birdie.rank.CaseTable;
import dev.birdie.rank.CaseTable.Solution;
import dev.birdie.rank.Regression.Secrecy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Solutions against cases: a summary of each, and then a character for each case. */
public record CaseTableReport(CaseTable table, Secrecy secrecy) {
  private static final int WIDTH = 100;
  private static final int CASES_IN_A_COLUMN = 10;
  private static final int NAME_START = 12;
  private static final int NAME_END = 27;
  private static final int NAME_CHARS = NAME_START + 1 + NAME_END;
  private static final String LEGEND =
      "Accepted: . under a tenth of the limit, 1 to 9 its tenths. Rejected: W wrong answer, R runtime\n"
          + "error, T time, M memory, O output, N not reusable. Not run: -\n";

  /** Neighbours in one folder, from {@code first} up to but excluding {@code end}. */
  private record CaseColumn(String folder, String heading, int first, int end) {
    int width() {
      return Math.max(end - first, Math.max(folder.length(), heading.length())) + 2;
    }
  }

  public String text() {
    if (table.rows().isEmpty()) {
      return "";
    }
    StringBuilder out = new StringBuilder("\n" + summary());
    if (table.leftOut() > 0) {
      out.append("and " + Amounts.count(table.leftOut(), "more entry", "more entries"));
      out.append("; --table shows them.\n");
    }
    blocks().forEach(block -> out.append('\n').append(grid(block)));
    return out + "\n" + LEGEND;
  }

  public JsonObject json() {
    return JsonObject.of("puzzle", table.puzzle())
        .put("limitMillis", table.limit().toMillis())
        .put("cases", Lists.transform(table.cases(), secrecy::nameOf))
        .put("rows", Lists.transform(table.rows(), this::json))
        .put("leftOut", table.leftOut());
  }

  private JsonObject json(Solution row) {
    return JsonObject.of("kind", RegressReport.word(row.subject()))
        .put("name", row.name())
        .put("verdict", row.results().verdict())
        .put("score", row.results().points().map(Score::rounded))
        .put("cases", Lists.transform(row.results().cases(), each -> each.map(this::json)));
  }

  private JsonObject json(CaseResult result) {
    return JsonObject.of("verdict", result.verdict())
        .put("cpuMillis", Amounts.rounded(result.cpuNanos() / 1e6, 3))
        .put("ofLimit", Amounts.rounded(share(result), 4))
        .put("points", result.points());
  }

  private String summary() {
    boolean isScored = table.rows().stream().anyMatch(row -> row.results().points().isPresent());
    String limit = "of " + Score.rounded(table.limit().toMillis() / 1e3) + " s";
    TextTable summary =
        new TextTable("", "verdict", isScored ? "score" : "accepted", limit, "slowest case");
    for (Solution row : table.rows()) {
      List<Optional<CaseResult>> cases = row.results().cases();
      int slowest =
          IntStream.range(0, cases.size())
              .boxed()
              .max(Comparator.comparing(at -> cases.get(at).map(this::share).orElse(-1.0)))
              .orElseThrow();
      long accepted = cases.stream().flatMap(Optional::stream).filter(this::isAccepted).count();
      summary.add(
          nameOf(row),
          row.results().verdict(),
          row.results()
              .points()
              .map(points -> Score.rounded(points).toString())
              .orElse(accepted + "/" + cases.size()),
          cases.get(slowest).map(this::percentage).orElse(""),
          cases.get(slowest).isPresent() ? secrecy.nameOf(table.cases().get(slowest)) : "");
    }
    return summary.asText();
  }

  private String grid(List<CaseColumn> block) {
    List<String> folders = new ArrayList<>(List.of(""));
    for (int i = 0; i < block.size(); i++) {
      boolean isNew = i == 0 || !block.get(i).folder.equals(block.get(i - 1).folder);
      folders.add(isNew ? block.get(i).folder : "");
    }
    TextTable grid = new TextTable(folders.toArray(String[]::new));
    grid.add(line("", block, CaseColumn::heading));
    table.rows().forEach(row -> grid.add(line(nameOf(row), block, column -> cells(row, column))));
    return grid.asText();
  }

  private static Object[] line(
      String name, List<CaseColumn> block, Function<CaseColumn, String> cell) {
    return Stream.concat(Stream.of(name), block.stream().map(cell)).toArray();
  }

  private String cells(Solution row, CaseColumn column) {
    return row.results().cases().subList(column.first, column.end).stream()
        .map(each -> each.map(this::cell).orElse("-"))
        .collect(Collectors.joining());
  }

  private String cell(CaseResult result) {
    if (!isAccepted(result)) {
      return result.verdict().toString().substring(0, 1).toUpperCase(Locale.ROOT);
    }
    int tenths = Math.min(9, (int) (share(result) * 10));
    return tenths == 0 ? "." : Integer.toString(tenths);
  }

  /** As many columns to a block as fit beside the names. */
  private List<List<CaseColumn>> blocks() {
    int names = table.rows().stream().mapToInt(row -> nameOf(row).length()).max().orElse(0);
    List<List<CaseColumn>> blocks = new ArrayList<>();
    int room = 0;
    for (CaseColumn column : columns()) {
      if (room < column.width()) {
        blocks.add(new ArrayList<>());
        room = WIDTH - names;
      }
      blocks.get(blocks.size() - 1).add(column);
      room -= column.width();
    }
    return blocks;
  }

  private List<CaseColumn> columns() {
    List<TestCase> cases = table.cases();
    List<CaseColumn> columns = new ArrayList<>();
    for (int first = 0, end = 0; first < cases.size(); first = end) {
      String folder = folderOf(cases.get(first));
      while (end < Math.min(cases.size(), first + CASES_IN_A_COLUMN)
          && folderOf(cases.get(end)).equals(folder)) {
        end++;
      }
      String name = secrecy.nameOf(cases.get(first)).replaceFirst("(?s).*/|secret ", "");
      columns.add(new CaseColumn(folder, Ascii.truncate(name, CASES_IN_A_COLUMN, "…"), first, end));
    }
    return columns;
  }

  private static String folderOf(TestCase stored) {
    return stored.path().substring(0, Math.max(0, stored.path().lastIndexOf('/')));
  }

  /** The start of a long name says what it is, and the end tells it from others. */
  private static String nameOf(Solution row) {
    String name = row.name();
    return name.length() <= NAME_CHARS
        ? name
        : name.substring(0, NAME_START) + "…" + name.substring(name.length() - NAME_END);
  }

  private boolean isAccepted(CaseResult result) {
    return result.verdict() == Verdict.PASS;
  }

  private String percentage(CaseResult result) {
    return result.verdict() == Verdict.TIME_LIMIT
        ? "over"
        : String.format(Locale.ROOT, "%3d%%", (int) (share(result) * 100));
  }

  /** A run that slept until it was stopped has used up its time too. */
  private double share(CaseResult result) {
    double share = (double) result.cpuNanos() / table.limit().toNanos();
    return result.verdict() == Verdict.TIME_LIMIT ? Math.max(1, share) : share;
  }
}
