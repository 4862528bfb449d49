package dev.birdie.formula;

import dev.birdie.formula.ValueTable.Given;
import dev.birdie.formula.ValueTable.Mapping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The variables and literals from which a bank is built. */
final class Atoms {
  private static final int MOST_HINTS = 8;

  private Atoms() {}

  static List<JavaTerm> of(ValueTable table, List<Mapping> sample) {
    List<JavaTerm> atoms = new ArrayList<>();
    for (int i = 0; i < table.variables().size(); i++) {
      Given variable = table.variables().get(i);
      long[] values = new long[sample.size()];
      for (int row = 0; row < values.length; row++) {
        values[row] = sample.get(row).arguments()[i];
      }
      atoms.add(JavaTerm.variable(variable.type(), variable.name(), i, values));
      if (variable.type() == Primitive.CHAR) {
        atoms.add(JavaTerm.variable(Primitive.INT, variable.name(), i, values));
      }
    }
    Set<Long> numbers = new LinkedHashSet<>();
    for (long number = 0; number < Fillings.LEAST_LARGE; number++) {
      numbers.add(number);
    }
    for (long hint : hints(table, sample)) {
      if (numbers.size() < Fillings.LEAST_LARGE + MOST_HINTS && hint != Long.MIN_VALUE) {
        numbers.add(Math.abs(hint));
      }
    }
    for (long number : numbers) {
      if (number <= Integer.MAX_VALUE) {
        atoms.add(literal(Primitive.INT, number, sample.size()));
      }
      if (table.hasLongs()) {
        atoms.add(literal(Primitive.LONG, number, sample.size()));
      }
    }
    if (!table.type().isNumber()) {
      for (Mapping row : sample) {
        atoms.add(literal(table.type(), row.allowed().simplest(), sample.size()));
      }
    }
    return atoms;
  }

  /** Only one large literal can be solved for, so likely others are guessed from the table. */
  private static List<Long> hints(ValueTable table, List<Mapping> sample) {
    List<Long> hints = new ArrayList<>(table.hints());
    Mapping one = sample.get(0);
    Mapping other = sample.get(sample.size() - 1);
    long rise = one.allowed().simplest() - other.allowed().simplest();
    for (int i = 0; i < one.arguments().length; i++) {
      long run = one.arguments()[i] - other.arguments()[i];
      if (run != 0 && rise % run == 0) {
        hints.add(rise / run);
      }
    }
    Set<Long> answers = new LinkedHashSet<>();
    for (Mapping row : sample) {
      answers.add(row.allowed().simplest());
    }
    if (answers.size() <= MOST_HINTS / 2) {
      hints.addAll(answers);
    }
    return hints;
  }

  static JavaTerm literal(Primitive type, long value, int rows) {
    long[] values = new long[rows];
    Arrays.fill(values, value);
    return JavaTerm.literal(type, value, values);
  }
}
