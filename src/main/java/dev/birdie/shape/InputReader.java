package dev.birdie.shape;

import dev.birdie.shape.Field.FieldType;
import dev.birdie.shape.Value.ValueKind;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads an input as its format's values, or says where and why it cannot. */
final class InputReader extends Walk {
  private static final int MOST_EMPTY_ROUNDS = 1_000_000;
  private static final String SPACING =
      "the values must have one space between each two and none at the ends";

  private final Notation notation;
  private final List<String> lines;
  private int next;
  private int emptyRounds;

  /** What is left of the line that is being read. */
  private @Nullable List<String> tokens;

  private InputReader(Notation notation, String input) {
    this.notation = notation;
    lines = Tokens.lines(input);
  }

  static Value read(Notation notation, List<Part> parts, String input) {
    InputReader reader = new InputReader(notation, input);
    int count = reader.lines.size();
    if (notation != Notation.LINES && count != parts.size()) {
      throw new Misfit("the number of lines is " + count + ", not " + parts.size());
    }
    Value values = reader.all(parts, null);
    if (reader.next < count) {
      throw new Misfit("the input goes on at line " + (reader.next + 1) + ", where it should end");
    }
    return values;
  }

  @Override
  Value field(Field field, List<Part> block, @Nullable Value old) {
    int line = tokens == null ? next + 1 : next;
    try {
      Domain domain = domain(field);
      Value value =
          notation == Notation.LITERALS
              ? Value.parse(lines.get(next++))
              : field.extent() == 2 ? rows(field, domain) : inLine(field);
      Optional<String> problem = domain.problem(value);
      if (problem.isPresent()) {
        throw new Misfit(problem.get());
      }
      return value;
    } catch (Misfit | BadInputException e) {
      String where = field.extent() == 2 && notation == Notation.LINES ? "from line " : "in line ";
      throw new Misfit(where + line + " (" + field.label() + "), " + e.getMessage());
    }
  }

  @Override
  Value rounds(Part.Repeat repeat, @Nullable Value old) {
    Range count = repeat.count().range(values, Domains.LENGTHS);
    List<Value> rounds = new ArrayList<>();
    while (repeat.count().isFixed() ? rounds.size() < count.min() : next < lines.size()) {
      int start = next;
      rounds.add(block(repeat.body(), null));
      if (next == start && ++emptyRounds > MOST_EMPTY_ROUNDS) {
        throw new Misfit("at line " + (next + 1) + ", nothing is repeated over a million times");
      }
    }
    Optional<String> problem = Tokens.countProblem("repeats", rounds.size(), count);
    if (problem.isPresent()) {
      throw new Misfit(problem.get());
    }
    return Value.of(rounds);
  }

  private Value rows(Field field, Domain domain) {
    long count =
        field.type() == FieldType.TREE
            ? ((EdgeDomain) domain).count().min()
            : field.sizes().get(0).isFixed()
                ? field.sizes().get(0).least().value(values)
                : Long.MAX_VALUE;
    List<Value> rows = new ArrayList<>();
    int end = lines.size() + (field.type() == FieldType.TEXT && count < Long.MAX_VALUE ? 1 : 0);
    while (rows.size() < count && next < end) {
      String line = nextLine();
      boolean isString = field.type() == FieldType.CHAR || field.type() == FieldType.TEXT;
      rows.add(isString ? Value.of(line) : list(field, split(line)));
    }
    return Value.of(rows);
  }

  private Value inLine(Field field) {
    if (tokens == null && next > lines.size()) {
      throw new Misfit("the input has ended");
    }
    List<String> rest = tokens != null ? tokens : split(nextLine());
    tokens = null;
    boolean isString = field.type() == FieldType.CHAR || field.type() == FieldType.TEXT;
    if (isString && field.endsLine()) {
      return Value.of(String.join(" ", rest));
    }
    boolean isList = field.extent() == 1;
    int taken =
        isList && field.endsLine()
            ? rest.size()
            : (int) Math.min(rest.size(), isList ? field.sizes().get(0).least().value(values) : 1);
    Value list = list(field, rest.subList(0, taken));
    if (!isList && taken == 0) {
      throw new Misfit(next > lines.size() ? "the input has ended" : "the value is missing");
    }
    if (!field.endsLine()) {
      tokens = rest.subList(taken, rest.size());
    } else if (taken < rest.size()) {
      throw new Misfit(rest.get(taken).isEmpty() ? SPACING : "the line goes on after the value");
    }
    return isList ? list : list.items().get(0);
  }

  /** An empty last line is often left off. */
  private String nextLine() {
    return next++ < lines.size() ? lines.get(next - 1) : "";
  }

  private static List<String> split(String line) {
    return line.isEmpty() ? List.of() : Arrays.asList(line.split(" ", -1));
  }

  private static Value list(Field field, List<String> words) {
    List<Value> items = new ArrayList<>(words.size());
    for (String word : words) {
      if (word.isEmpty()) {
        throw new Misfit(SPACING);
      }
      items.add(field.hasChars() ? Value.of(ValueKind.STRING, word) : Tokens.scalar(word));
    }
    return Value.of(items);
  }

  /** The reverse of {@link #read}. */
  static void print(Notation notation, List<Part> parts, Value values, StringBuilder out) {
    List<String> line = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Value value = values.items().get(i);
      if (parts.get(i) instanceof Part.Repeat repeat) {
        for (Value round : value.items()) {
          print(notation, repeat.body(), round, out);
        }
      } else if (notation == Notation.LITERALS) {
        out.append(value).append('\n');
      } else if (((Field) parts.get(i)).extent() == 2) {
        for (Value row : value.items()) {
          out.append(words(row)).append('\n');
        }
      } else {
        if (!value.isList() || value.length() > 0) {
          line.add(words(value));
        }
        if (((Field) parts.get(i)).endsLine()) {
          out.append(String.join(" ", line)).append('\n');
          line.clear();
        }
      }
    }
  }

  private static String words(Value value) {
    StringJoiner words = new StringJoiner(" ");
    for (Value item : value.items()) {
      words.add(item.text());
    }
    return value.isList() ? words.toString() : value.text();
  }
}
