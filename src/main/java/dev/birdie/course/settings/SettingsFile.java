package dev.birdie.course.settings;

import static java.util.Objects.requireNonNull;

import dev.birdie.convention.Delivery;
import dev.birdie.course.compare.Comparison;
import dev.birdie.course.compare.TokenComparison;
import dev.birdie.course.settings.Settings.FinalNewline;
import dev.birdie.files.TextFile;
import dev.birdie.source.Form;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Reads {@code puzzle.toml}. */
public final class SettingsFile {
  public static final String NAME = "puzzle.toml";

  private static final List<String> TOKEN_KEYS =
      List.of(
          "case-sensitive",
          "space-change-sensitive",
          "float-tolerance",
          "float-absolute-tolerance",
          "float-relative-tolerance");
  private static final List<String> OTHER_KEYS =
      List.of(
          "title",
          "rules",
          "compare",
          "time-limit",
          "generated-cases",
          "forms",
          "inputs",
          "checker-arguments",
          "input",
          "limits");
  private static final List<String> LIMIT_KEYS =
      List.of(
          "source-kib",
          "compile-time",
          "compile-memory-mib",
          "total-time",
          "memory-mib",
          "native-memory-mib",
          "threads",
          "stack-mib",
          "output-mib",
          "scratch-mib");
  private static final int CASES_IN_TOTAL_TIME = 20;
  private static final int DAY_SECONDS = 86_400;

  private SettingsFile() {}

  public static Settings read(Path file, String puzzle) {
    Table top = Table.readToml(file);
    return settings(top, puzzle, top.choice("rules", List.of(Rules.values())).orElse(Rules.GOLF));
  }

  public static Settings defaults(String puzzle, Rules rules) {
    return settings(Table.EMPTY, puzzle, rules);
  }

  private static Settings settings(Table top, String puzzle, Rules rules) {
    Table input = top.table("input");
    Table limits = top.table("limits");
    checkKeys(top, input, limits);
    return new Settings(
        top.string("title").orElse(puzzle),
        rules,
        comparison(top, rules),
        limits(top, limits),
        ShapeTable.read(input),
        input.flag("own-chars").orElse(false),
        input
            .choice("final-newline", List.of(FinalNewline.values()))
            .orElse(rules == Rules.GOLF ? FinalNewline.EITHER : FinalNewline.ALWAYS),
        top.choices("forms", List.of(Form.values())),
        top.choices("inputs", List.of(Delivery.values())),
        top.integer("generated-cases", 0, 100_000).orElse(200),
        top.strings("checker-arguments"));
  }

  private static void checkKeys(Table top, Table input, Table limits) {
    List<String> topKeys = new ArrayList<>(OTHER_KEYS);
    topKeys.addAll(TOKEN_KEYS);
    // A key added at the end of the file falls into the last table, which is an easy slip.
    for (Table table : List.of(input, limits)) {
      table.refuse(
          topKeys, "belongs at the top of the file. Move it above the first [table] line.");
    }
    for (Table table : List.of(top, input)) {
      table.refuse(LIMIT_KEYS, "is in the wrong place. Move it under a [limits] line.");
    }
    for (Table table : List.of(top, limits)) {
      table.refuse(ShapeTable.KEYS, "is in the wrong place. Move it under an [input] line.");
    }
    top.allowOnly(topKeys);
    limits.allowOnly(LIMIT_KEYS);
  }

  private static Comparison comparison(Table top, Rules rules) {
    boolean tokens = rules == Rules.CONTEST || !Collections.disjoint(top.keys(), TOKEN_KEYS);
    Map<String, Comparison> all = Comparison.byName(tokens(top));
    String name =
        top.choice("compare", List.copyOf(all.keySet())).orElse(tokens ? "tokens" : "golf");
    if (!name.equals("tokens")) {
      top.refuse(TOKEN_KEYS, "works only with compare = \"tokens\". Remove one of the two.");
    }
    return requireNonNull(all.get(name));
  }

  private static TokenComparison tokens(Table top) {
    boolean both = top.has("float-tolerance");
    if (both) {
      top.refuse(TOKEN_KEYS.subList(3, 5), "clashes with float-tolerance. Remove one of the two.");
    }
    return new TokenComparison(
        top.flag("case-sensitive").orElse(false),
        top.flag("space-change-sensitive").orElse(false),
        top.number(both ? "float-tolerance" : "float-absolute-tolerance", 0, 1e18),
        top.number(both ? "float-tolerance" : "float-relative-tolerance", 0, 1e18));
  }

  private static Limits limits(Table top, Table table) {
    Limits usual = Limits.DEFAULT;
    Duration caseTime = seconds(top, "time-limit", usual.caseTime());
    Duration manyCases = Duration.ofMillis(caseTime.toMillis() * CASES_IN_TOTAL_TIME);
    Duration totalTime =
        seconds(table, "total-time", Collections.max(List.of(usual.totalTime(), manyCases)));
    if (totalTime.compareTo(caseTime) < 0) {
      throw table.error("total-time", "is less than the time-limit of one case. Raise it.");
    }
    return new Limits(
        table.integer("source-kib", 1, 16 << 10).orElse(usual.sourceBytes() >> 10) << 10,
        seconds(table, "compile-time", usual.compileTime()),
        table.integer("compile-memory-mib", 64, 1 << 16).orElse(usual.compileMemoryMib()),
        caseTime,
        totalTime,
        table.integer("memory-mib", 16, 1 << 16).orElse(usual.memoryMib()),
        table.integer("native-memory-mib", 16, 1 << 16).orElse(usual.nativeMemoryMib()),
        table.integer("threads", 1, 10_000).orElse(usual.threads()),
        table.integer("stack-mib", 1, 1024).orElse(usual.stackMib()),
        table.integer("output-mib", 1, TextFile.MAX_MIB).orElse(usual.outputBytes() >> 20) << 20,
        (long) table.integer("scratch-mib", 1, 1 << 16).orElse((int) (usual.scratchBytes() >> 20))
            << 20);
  }

  private static Duration seconds(Table table, String key, Duration usual) {
    OptionalDouble seconds = table.number(key, 0.001, DAY_SECONDS);
    return seconds.isPresent()
        ? Duration.ofMillis(Math.round(seconds.getAsDouble() * 1000))
        : usual;
  }
}
