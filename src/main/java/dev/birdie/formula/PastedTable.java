package dev.birdie.formula;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import dev.birdie.course.paste.PastedRow;
import dev.birdie.formula.ValueTable.Given;
import dev.birdie.formula.ValueTable.Mapping;
import dev.birdie.shape.Value;
import dev.birdie.shape.Value.ValueKind;
import dev.birdie.source.Tightness;
import dev.birdie.source.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes a table of pasted cases. Each column gets the narrowest type that holds it. */
public final class PastedTable {
  private static final int MOST_VARIABLES = 26;
  private static final String QUOTED = "'(?:\\\\.[^']{0,4}|[^'])'|\"(?:\\\\.[^\"]{0,4}|[^\"])\"";
  private static final Pattern SET = Pattern.compile("(?s)\\{.*}");
  private static final Pattern ALTERNATIVE =
      Pattern.compile("(?:%1$s)(?:\\.\\.(?:%1$s))?|[^\\s,|]++".formatted(QUOTED));
  private static final Pattern EITHER = Pattern.compile("\\s*+\\|\\s*+|\\s++or\\s++");
  private static final Pattern RANGE = Pattern.compile("\\.\\.");
  private static final Pattern ANY = Pattern.compile("[*?]|any");
  private static final Pattern TRUTH = Pattern.compile("(?i)true|truthy|false|false?y");

  private final String name;

  private record Scalar(Primitive type, long value) {}

  private record Answers(Primitive type, Allowed allowed) {}

  /** A row, and the last line that it came from. */
  private record Merged(int line, Allowed allowed) {}

  private PastedTable(String name) {
    this.name = name;
  }

  /** A fault is a {@link UsageException} that gives the name and the line. */
  public static ValueTable of(List<PastedRow> rows, String name) {
    return new PastedTable(name).read(rows);
  }

  private ValueTable read(List<PastedRow> rows) {
    int count = rows.get(0).arguments().size();
    if (count > MOST_VARIABLES) {
      throw error(rows.get(0), "it has over " + MOST_VARIABLES + " arguments. Use fewer.");
    }
    List<Primitive> types = new ArrayList<>();
    boolean hasBareCharacters = rows.stream().anyMatch(row -> row.answer().matches("[^*?\\d]"));
    Primitive result = null;
    Map<List<Long>, Merged> merged = new LinkedHashMap<>();
    for (PastedRow row : rows) {
      List<Long> arguments = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        Scalar scalar = scalar(row, row.arguments().get(i));
        arguments.add(scalar.value);
        if (i == types.size()) {
          types.add(scalar.type);
        }
        types.set(i, common(row, types.get(i), scalar.type));
      }
      if (ANY.matcher(row.answer()).matches()) {
        if (hasBareCharacters && row.answer().length() == 1) {
          throw error(
              row,
              "`%s` could be that character, or any answer. Put it in quotes, or write `any`."
                  .formatted(row.answer()));
        }
        continue;
      }
      Answers answers = answers(row);
      result = result == null ? answers.type : common(row, result, answers.type);
      merged.merge(
          arguments, new Merged(row.line(), answers.allowed), (old, own) -> both(row, old, own));
    }
    if (result == null) {
      throw error(rows.get(0), "every case allows any answer. Give at least one an answer.");
    }
    List<Given> variables = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      variables.add(new Given(count == 1 ? "n" : Character.toString('a' + i), types.get(i)));
    }
    List<Mapping> mappings = new ArrayList<>();
    merged.forEach((key, row) -> mappings.add(new Mapping(Longs.toArray(key), row.allowed)));
    boolean widens = result == Primitive.INT && types.contains(Primitive.LONG);
    return new ValueTable(
        variables, widens ? Primitive.LONG : result, mappings, Tightness.CONDITIONAL, List.of());
  }

  private Merged both(PastedRow row, Merged old, Merged own) {
    String problem =
        "it has the input of line %d, but no answer in common. Remove one of them, or allow both answers, as in `1 -> 2|3`.";
    return new Merged(
        own.line,
        old.allowed.and(own.allowed).orElseThrow(() -> error(row, problem.formatted(old.line))));
  }

  private Answers answers(PastedRow row) {
    Primitive type = null;
    List<Allowed> choices = new ArrayList<>();
    for (String word : alternatives(row)) {
      String[] ends = RANGE.split(word, 2);
      Scalar least = scalar(row, ends[0]);
      Scalar most = scalar(row, ends[ends.length - 1]);
      if (least.value > most.value) {
        throw error(row, quoted(word) + " is an empty range. Put the smaller end first.");
      }
      type = common(row, type == null ? least.type : common(row, type, least.type), most.type);
      choices.add(Allowed.between(least.value, most.value));
    }
    if (type == null) {
      throw error(row, "it allows no answer. Give one, or write `*` for any.");
    }
    return new Answers(type, Allowed.anyOf(choices));
  }

  /** Commas part them only in braces, since {@code 1,000} and {@code [1, 2]} are one answer. */
  private List<String> alternatives(PastedRow row) {
    String text = row.answer();
    if (text.length() == 1) {
      return List.of(text);
    }
    boolean isSet = SET.matcher(text).matches();
    String inside = isSet ? text.substring(1, text.length() - 1) : text;
    List<MatchResult> words =
        ALTERNATIVE.matcher(inside).results().filter(word -> !word.group().equals("or")).toList();
    for (int i = 1; i < words.size() && !isSet; i++) {
      if (!EITHER.matcher(inside).region(words.get(i - 1).end(), words.get(i).start()).matches()) {
        throw error(
            row,
            quoted(text)
                + " is not one value. Write a number without separators, and answers that will all do as `1|2` or `{1, 2}`.");
      }
    }
    return words.stream().map(MatchResult::group).toList();
  }

  private Scalar scalar(PastedRow row, String word) {
    return scalar(row, Value.tryParse(word, false).orElseGet(() -> Value.of(word)));
  }

  private Scalar scalar(PastedRow row, Value value) {
    String text = value.text();
    if (TRUTH.matcher(text).matches()) {
      return new Scalar(Primitive.BOOLEAN, Ascii.toLowerCase(text.charAt(0)) == 't' ? 1 : 0);
    }
    if (value.isText() && text.length() == 1) {
      return new Scalar(Primitive.CHAR, text.charAt(0));
    }
    Long number = value.kind() == ValueKind.NUMBER ? Longs.tryParse(text) : null;
    if (number == null) {
      throw error(
          row,
          quoted(value.isText() ? text : value.toString())
              + " is not a whole number that fits a long, a character, `true` or `false`. Write cases such as `69 -> 1` or `3, 'x' -> 1|2`.");
    }
    return new Scalar(number == number.intValue() ? Primitive.INT : Primitive.LONG, number);
  }

  /** A character among numbers counts as its code. */
  private Primitive common(PastedRow row, Primitive one, Primitive other) {
    if (one == other) {
      return one;
    }
    if (one == Primitive.BOOLEAN || other == Primitive.BOOLEAN) {
      throw error(row, "a column mixes `true` or `false` with other values. Use one kind.");
    }
    return one == Primitive.LONG || other == Primitive.LONG ? Primitive.LONG : Primitive.INT;
  }

  private static String quoted(String text) {
    return "`" + Ascii.truncate(text, 40, "…") + "`";
  }

  private UsageException error(PastedRow row, String problem) {
    return new UsageException(name + ", line " + row.line() + ": " + problem);
  }
}
