package dev.birdie.report;

import dev.birdie.bench.Measurement;
import dev.birdie.bench.Measurement.Sized;
import dev.birdie.bench.Technique;
import dev.birdie.bench.Timing;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What {@code bench} measured, as text and as JSON.
 *
 * @param cases how many cases each score is the mean of
 */
public record BenchReport(int cases, Optional<Measurement> reference, List<Row> entries) {
  private static final String NONE = "-";

  /** A subject's name, which may be any text, and its figures. */
  public record Row(String name, Measurement measurement) {}

  public Json json() {
    return new Json()
        .put("cases", cases)
        .put("reference", referenceRow().map(this::json))
        .put("entries", entries.stream().map(this::json).toList());
  }

  public String text() {
    List<Row> rows = Stream.concat(referenceRow().stream(), entries.stream()).toList();
    List<String> parts = List.of(scores(rows), growth(rows), notes(rows), problems(rows));
    return String.join("\n", parts.stream().filter(part -> !part.isEmpty()).toList());
  }

  /** Adds a timing's fields to an object. */
  static Json put(Json object, Timing timing) {
    return object
        .put("nanos", Math.round(timing.nanos()))
        .put("errorNanos", Math.round(timing.errorNanos()))
        .put("allocatedBytes", timing.allocatedBytes())
        .put("timed", timing.technique());
  }

  static BigDecimal rounded(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
  }

  private Optional<Row> referenceRow() {
    return reference.map(measurement -> new Row("reference", measurement));
  }

  private Json json(Row row) {
    Measurement measurement = row.measurement();
    Json object = new Json().put("name", row.name());
    measurement.score().ifPresent(timing -> put(object, timing).put("ratio", ratio(timing)));
    return object
        .put(
            "growth",
            measurement.growth().stream()
                .map(each -> put(new Json().put("size", each.size()), each.timing()))
                .toList())
        .put("exponent", measurement.exponent())
        .put("problem", measurement.problem());
  }

  private Optional<Double> ratio(Timing timing) {
    return reference.flatMap(Measurement::score).map(base -> timing.nanos() / base.nanos());
  }

  private String scores(List<Row> rows) {
    TextTable table = new TextTable("entry", "time", "error", "allocated", "ratio", "timed");
    List<Row> scored = rows.stream().filter(row -> row.measurement().score().isPresent()).toList();
    for (Row row : scored) {
      Timing timing = row.measurement().score().orElseThrow();
      table.add(
          row.name(),
          Amounts.time(timing.nanos()),
          "± " + Amounts.time(timing.errorNanos()),
          timing.allocatedBytes().map(Amounts::memory).orElse(NONE),
          ratio(timing).<Object>map(ratio -> rounded(ratio, ratio < 0.1 ? 4 : 2)).orElse(NONE),
          timing.technique());
    }
    return scored.isEmpty()
        ? ""
        : "For one case, as the mean of " + Amounts.count(cases, "input") + ":\n" + table.asText();
  }

  private static String growth(List<Row> rows) {
    List<Row> sized = rows.stream().filter(row -> !row.measurement().growth().isEmpty()).toList();
    List<String> headings = new ArrayList<>(List.of("entry"));
    sized.stream()
        .flatMap(row -> row.measurement().growth().stream().map(Sized::size))
        .distinct()
        .forEach(size -> headings.add("n = " + size));
    headings.add("grows as");
    TextTable table = new TextTable(headings.toArray(new String[0]));
    for (Row row : sized) {
      List<String> cells = new ArrayList<>(List.of(row.name()));
      row.measurement().growth().forEach(each -> cells.add(Amounts.time(each.timing().nanos())));
      while (cells.size() < headings.size() - 1) {
        cells.add(NONE);
      }
      cells.add(row.measurement().exponent().map(k -> "n^" + rounded(k, 1)).orElse(NONE));
      table.add(cells.toArray());
    }
    return sized.isEmpty() ? "" : "By the input's side or count:\n" + table.asText();
  }

  private static String notes(List<Row> rows) {
    StringBuilder notes = new StringBuilder();
    rows.stream()
        .flatMap(row -> row.measurement().score().stream().map(Timing::technique))
        .distinct()
        .sorted()
        .forEach(technique -> notes.append(note(technique)));
    return notes.toString();
  }

  private static String note(Technique technique) {
    return switch (technique) {
      case HOT -> "";
      case COLD ->
          "cold: it has static state, so each case runs in new classes, not yet compiled.\n";
      case PROCESS ->
          "process: it needs a JVM for each case, whose loading and exit are included.\n";
    };
  }

  private static String problems(List<Row> rows) {
    StringBuilder problems = new StringBuilder();
    for (Row row : rows) {
      row.measurement()
          .problem()
          .ifPresent(why -> problems.append(Visible.line(row.name() + " " + why)).append('\n'));
    }
    return problems.toString();
  }
}
