package dev.birdie.report;

import dev.birdie.bench.Measurement;
import dev.birdie.bench.Measurement.Sized;
import dev.birdie.bench.Technique;
import dev.birdie.bench.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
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

  public JsonObject json() {
    return JsonObject.of("cases", cases)
        .put("reference", referenceRow().map(this::json))
        .put("entries", entries.stream().map(this::json).toList());
  }

  public String text() {
    List<Row> rows = Stream.concat(referenceRow().stream(), entries.stream()).toList();
    List<String> parts = List.of(scores(rows), growth(rows), notes(rows), problems(rows));
    return String.join("\n", parts.stream().filter(part -> !part.isEmpty()).toList());
  }

  /** Adds a timing's fields to an object. */
  static JsonObject withTiming(JsonObject json, Timing timing) {
    return json.put("nanos", Math.round(timing.nanos()))
        .put("errorNanos", Math.round(timing.errorNanos()))
        .put("allocatedBytes", timing.allocatedBytes())
        .put("timed", timing.technique());
  }

  private Optional<Row> referenceRow() {
    return reference.map(measurement -> new Row("reference", measurement));
  }

  private JsonObject json(Row row) {
    Measurement measurement = row.measurement();
    JsonObject json = JsonObject.of("name", row.name());
    measurement.score().ifPresent(timing -> withTiming(json, timing).put("ratio", ratio(timing)));
    List<JsonObject> growth =
        measurement.growth().stream()
            .map(each -> withTiming(JsonObject.of("size", each.size()), each.timing()))
            .toList();
    return json.put("growth", growth)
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
          ratio(timing)
              .<Object>map(ratio -> Amounts.rounded(ratio, ratio < 0.1 ? 4 : 2))
              .orElse(NONE),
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
      cells.add(row.measurement().exponent().map(k -> "n^" + Amounts.rounded(k, 1)).orElse(NONE));
      table.add(cells.toArray());
    }
    return sized.isEmpty() ? "" : "By the input's side or count:\n" + table.asText();
  }

  private static String notes(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> row.measurement().score().stream().map(Timing::technique))
        .distinct()
        .sorted()
        .map(BenchReport::note)
        .collect(Collectors.joining());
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
    return rows.stream()
        .flatMap(row -> row.measurement().problem().map(why -> row.name() + " " + why).stream())
        .map(problem -> Visible.line(problem) + "\n")
        .collect(Collectors.joining());
  }
}
