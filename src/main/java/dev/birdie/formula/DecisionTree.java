package dev.birdie.formula;

import dev.birdie.formula.ValueTable.Given;
import dev.birdie.formula.ValueTable.Mapping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The expression that every table has: nested choices on the size of a variable. */
final class DecisionTree {
  private DecisionTree() {}

  static JavaTerm of(ValueTable table) {
    return of(table, new ArrayList<>(table.rows()));
  }

  private static JavaTerm of(ValueTable table, List<Mapping> rows) {
    Optional<Allowed> common = Optional.of(rows.get(0).allowed());
    for (int i = 1; i < rows.size() && common.isPresent(); i++) {
      common = common.get().and(rows.get(i).allowed());
    }
    if (common.isPresent()) {
      return literal(table.type(), common.get().simplest());
    }
    for (int index = 0; ; index++) {
      int column = index;
      rows.sort(Comparator.comparingLong(row -> row.arguments()[column]));
      int cut = cut(rows, column);
      if (cut > 0) {
        Given given = table.variables().get(column);
        JavaTerm variable =
            JavaTerm.variable(given.type(), given.name(), column, JavaTerm.UNSAMPLED);
        JavaTerm bound = literal(Primitive.LONG, rows.get(cut).arguments()[column]);
        JavaTerm below = of(table, rows.subList(0, cut));
        JavaTerm above = of(table, rows.subList(cut, rows.size()));
        return given.type() == Primitive.BOOLEAN
            ? JavaTerm.choice(table.type(), variable, above, below, JavaTerm.UNSAMPLED)
            : JavaTerm.choice(
                table.type(),
                JavaTerm.of(
                    TypedOperator.comparing(Operator.LESS), variable, bound, JavaTerm.UNSAMPLED),
                below,
                above,
                JavaTerm.UNSAMPLED);
      }
    }
  }

  /** The cut nearest the middle, by preference where the answer changes; 0 if there is none. */
  private static int cut(List<Mapping> rows, int column) {
    int best = 0;
    long bestScore = Long.MAX_VALUE;
    for (int i = 1; i < rows.size(); i++) {
      Mapping before = rows.get(i - 1);
      Mapping after = rows.get(i);
      boolean changes = !before.allowed().contains(after.allowed().simplest());
      long score = Math.abs(2L * i - rows.size()) + (changes ? 0 : rows.size() * 9L / 10);
      if (before.arguments()[column] != after.arguments()[column] && score < bestScore) {
        best = i;
        bestScore = score;
      }
    }
    return best;
  }

  private static JavaTerm literal(Primitive type, long value) {
    boolean fitsAnInt = type == Primitive.LONG && value == (int) value;
    return JavaTerm.literal(fitsAnInt ? Primitive.INT : type, value, JavaTerm.UNSAMPLED);
  }
}
