package dev.birdie.report;

import dev.birdie.formula.FoundFormula;
import dev.birdie.formula.ValueTable;
import dev.birdie.formula.ValueTable.Given;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The lambda that a search has found for a table, and whether a shorter one may exist. */
public final class FormulaReport {
  private FormulaReport() {}

  /** The lambda's parameters and arrow. */
  public static String head(ValueTable table) {
    String names = table.variables().stream().map(Given::name).collect(Collectors.joining(","));
    return (table.variables().size() == 1 ? names : "(" + names + ")") + "->";
  }

  public static JsonObject json(ValueTable table, Optional<FoundFormula> found) {
    Optional<String> source = found.map(formula -> head(table) + formula.text());
    return JsonObject.of("source", source)
        .put("bytes", source.map(String::length))
        .put("shortest", found.filter(FoundFormula::isShortest).isPresent())
        .put("parameters", parameters(table))
        .put("returns", table.type().toString());
  }

  public static String summary(ValueTable table, Optional<FoundFormula> found, boolean isEnough) {
    String cases = Amounts.count(table.rows().size(), "case");
    if (found.isEmpty()) {
      return "The time ran out with nothing that gives the " + cases + ". More --seconds may help.";
    }
    String ending =
        found.get().isShortest()
            ? "Nothing in the grammar is shorter."
            : isEnough
                ? "That meets --bytes, so the search stopped."
                : "The time ran out, so more --seconds may find a shorter one.";
    return "%s for %s, from (%s) to %s. %s"
        .formatted(
            Amounts.count(head(table).length() + found.get().text().length(), "byte"),
            cases,
            String.join(", ", parameters(table)),
            table.type(),
            ending);
  }

  private static List<String> parameters(ValueTable table) {
    return table.variables().stream().map(variable -> variable.type().toString()).toList();
  }
}
