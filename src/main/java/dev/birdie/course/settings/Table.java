package dev.birdie.course.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import dev.birdie.files.TextFile;
import dev.birdie.shape.Range;
import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A mapping from a TOML, YAML or JSON file, whose errors name the file and the key. */
public final class Table {
  public static final Table EMPTY = new Table("", "", Map.of());

  private static final int MAX_TOML_MIB = 1;

  private final String file;
  private final String prefix;
  private final Map<String, Object> values;

  /** A number as it was written, so that nothing is rounded before its type is known. */
  private record Numeral(String text) {}

  private Table(String file, String prefix, Map<String, Object> values) {
    this.file = file;
    this.prefix = prefix;
    this.values = values;
  }

  static Table readToml(Path file) {
    return parse(new TomlFactory(), TextFile.text(file, MAX_TOML_MIB), file.toString());
  }

  /** Parses text that messages call {@code file}; a key whose value is null counts as absent. */
  public static Table parse(JsonFactory format, String text, String file) {
    try (JsonParser parser = format.createParser(text)) {
      Object root = parser.nextToken() == null ? null : value(parser, file, "");
      if (root != null && (!(root instanceof Table) || parser.nextToken() != null)) {
        throw new BadInputException(
            file + " is not one mapping of keys to values. Check that it is the right file.");
      }
      return root instanceof Table table ? table : new Table(file, "", Map.of());
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      String line = place == null || place.getLineNr() < 1 ? "" : " near line " + place.getLineNr();
      String cause = e.getOriginalMessage().strip().replaceAll("\\s+", " ");
      throw new BadInputException(
          file
              + " is not valid "
              + format.getFormatName().toUpperCase(Locale.ROOT)
              + line
              + ": "
              + cause
              + ". Correct it.",
          e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable Object value(JsonParser parser, String file, String path)
      throws IOException {
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        String prefix = path.isEmpty() ? "" : path + ".";
        Map<String, Object> values = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
          String key = parser.currentName();
          parser.nextToken();
          Object value = value(parser, file, prefix + key);
          if (value != null && values.put(key, value) != null) {
            throw new BadInputException(file + ": " + prefix + key + " is set twice. Remove one.");
          }
        }
        return new Table(file, prefix, values);
      }
      case START_ARRAY -> {
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(
              Objects.requireNonNullElse(
                  value(parser, file, path + "[" + (items.size() + 1) + "]"), ""));
        }
        return items;
      }
      default -> {
        JsonToken token = parser.currentToken();
        if (token.isBoolean()) {
          return token == JsonToken.VALUE_TRUE;
        }
        return token == JsonToken.VALUE_NULL
            ? null
            : token.isNumeric() ? new Numeral(parser.getText()) : parser.getText();
      }
    }
  }

  /** The keys, in the file's order. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(values.keySet());
  }

  /** Whether the key has a value. */
  public boolean has(String key) {
    return values.containsKey(key);
  }

  /** Whether the key's value is itself a mapping. */
  public boolean hasTable(String key) {
    return values.get(key) instanceof Table;
  }

  /** An error about a key; {@code problem} continues a sentence that starts with the key. */
  public BadInputException error(String key, String problem) {
    return new BadInputException(file + ": " + prefix + key + " " + problem);
  }

  /** Throws for the first of these keys that is present. */
  public void refuse(Collection<String> keys, String problem) {
    for (String key : values.keySet()) {
      if (keys.contains(key)) {
        throw error(key, problem);
      }
    }
  }

  /** Throws, with a suggestion, for the first key that is not one of these. */
  public void allowOnly(List<String> known) {
    for (String key : values.keySet()) {
      if (!known.contains(key)) {
        throw error(key, "is not a known key. " + Spelling.advice(key, known));
      }
    }
  }

  /** The mapping at the key, which is empty if absent. */
  public Table table(String key) {
    return get(key, Table.class, "a table of keys")
        .orElse(new Table(file, prefix + key + ".", Map.of()));
  }

  /** The list of mappings at the key, which is empty if absent. */
  public List<Table> tables(String key) {
    List<Table> tables = new ArrayList<>();
    for (Object item : items(key)) {
      tables.add(cast(key, item, Table.class, "a list of tables"));
    }
    return tables;
  }

  /** The string at the key. */
  public Optional<String> string(String key) {
    return get(key, String.class, "a string in quotes");
  }

  /** The strings or numbers at the key, as text; a single one counts as a list. */
  public List<String> strings(String key) {
    List<String> strings = new ArrayList<>();
    for (Object item : items(key)) {
      strings.add(
          item instanceof Numeral number
              ? number.text()
              : cast(key, item, String.class, "a list of strings"));
    }
    return List.copyOf(strings);
  }

  /** The boolean at the key. */
  public Optional<Boolean> flag(String key) {
    return get(key, Boolean.class, "true or false, with no quotes");
  }

  /** The number at the key, which must be within the bounds. */
  public OptionalDouble number(String key, double min, double max) {
    Object value = values.get(key);
    if (value == null) {
      return OptionalDouble.empty();
    }
    BigDecimal number = decimal(value);
    if (number == null || number.doubleValue() < min || number.doubleValue() > max) {
      throw error(
          key,
          "must be a number from "
              + plain(min)
              + " to "
              + plain(max)
              + ", with no quotes or unit.");
    }
    return OptionalDouble.of(number.doubleValue());
  }

  /** The whole number at the key, which must be within the bounds. */
  public OptionalInt integer(String key, int min, int max) {
    Object value = values.get(key);
    String expected = "a whole number from " + min + " to " + max + ", with no quotes or unit";
    return value == null
        ? OptionalInt.empty()
        : OptionalInt.of((int) whole(key, value, min, max, expected));
  }

  /** The {@code [least, most]} pair at the key; a single number stands for both. */
  Optional<Range> range(String key, long min, long max) {
    if (!has(key)) {
      return Optional.empty();
    }
    String expected =
        "[least, most]: two whole numbers from " + min + " to " + max + ", the smaller first";
    List<?> ends = items(key);
    if (values.get(key) instanceof List && ends.size() != 2) {
      throw error(key, "must be " + expected + ".");
    }
    long least = whole(key, ends.get(0), min, max, expected);
    return Optional.of(
        new Range(least, whole(key, ends.get(ends.size() - 1), least, max, expected)));
  }

  /** The option whose {@code toString} is the string at the key. */
  <T> Optional<T> choice(String key, List<T> options) {
    Optional<String> name = string(key);
    return name.isEmpty() ? Optional.empty() : Optional.of(option(key, name.get(), options));
  }

  /** The options that the list at the key names, in their own order; all of them if absent. */
  <T> Set<T> choices(String key, List<T> options) {
    Set<T> chosen = new LinkedHashSet<>(options);
    if (has(key)) {
      List<T> named = new ArrayList<>();
      for (String name : strings(key)) {
        named.add(option(key, name, options));
      }
      chosen.retainAll(named);
    }
    if (chosen.isEmpty()) {
      throw error(key, "is empty, so no entry could pass. Remove it to allow everything.");
    }
    return Collections.unmodifiableSet(chosen);
  }

  private <T> T option(String key, String name, List<T> options) {
    List<String> names = new ArrayList<>();
    for (T option : options) {
      names.add(String.valueOf(option));
    }
    if (!names.contains(name)) {
      throw error(key, "cannot be \"" + name + "\". " + Spelling.advice(name, names));
    }
    return options.get(names.indexOf(name));
  }

  private long whole(String key, Object value, long min, long max, String expected) {
    BigDecimal number = decimal(value);
    if (number == null
        || number.compareTo(BigDecimal.valueOf(min)) < 0
        || number.compareTo(BigDecimal.valueOf(max)) > 0
        || number.stripTrailingZeros().scale() > 0) {
      throw error(key, "must be " + expected + ".");
    }
    return number.longValue();
  }

  private static @Nullable BigDecimal decimal(Object value) {
    try {
      return value instanceof Numeral number ? new BigDecimal(number.text()) : null;
    } catch (NumberFormatException notFinite) {
      return null;
    }
  }

  private static String plain(double bound) {
    return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
  }

  private List<?> items(String key) {
    Object value = values.get(key);
    return value == null ? List.of() : value instanceof List<?> list ? list : List.of(value);
  }

  private <T> Optional<T> get(String key, Class<T> type, String expected) {
    Object value = values.get(key);
    return value == null ? Optional.empty() : Optional.of(cast(key, value, type, expected));
  }

  private <T> T cast(String key, Object value, Class<T> type, String expected) {
    if (!type.isInstance(value)) {
      throw error(key, "must be " + expected + ".");
    }
    return type.cast(value);
  }

  /** The text as a TOML string. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (Character.isISOControl(c)) {
        quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
