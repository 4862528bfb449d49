package dev.birdie.course.settings;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.shape.Range;
import dev.birdie.source.BadInputException;
import dev.birdie.source.Spelling;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one value with no coercion; Jackson adds the key's path to the problem that it throws. */
final class ValueReader extends JsonDeserializer<Object> implements ContextualDeserializer {
  private final Class<?> type;
  private final double min;
  private final double max;
  private final boolean listed;

  private ValueReader(Class<?> type, @Nullable BeanProperty key) {
    Bounds bounds = key == null ? null : key.getAnnotation(Bounds.class);
    JavaType content = key == null ? null : key.getType().getContentType();
    this.type = type;
    this.min = bounds == null ? Long.MIN_VALUE : bounds.min();
    this.max = bounds == null ? Long.MAX_VALUE : bounds.max();
    this.listed = key == null || content != null && content.isCollectionLikeType();
  }

  /** {@code Number} is what a free-form {@code Object} holds, and is kept as it was written. */
  @SuppressWarnings("unchecked")
  static SimpleModule module() {
    SimpleModule module = new SimpleModule();
    for (Class<?> type :
        List.of(
            String.class,
            Number.class,
            Boolean.class,
            Enum.class,
            Instant.class,
            Range.class,
            OptionalInt.class,
            OptionalDouble.class)) {
      module.addDeserializer((Class<Object>) type, new ValueReader(type, null));
    }
    return module;
  }

  @Override
  public ValueReader createContextual(DeserializationContext context, @Nullable BeanProperty key) {
    return new ValueReader(context.getContextualType().getRawClass(), key);
  }

  /** A null counts as an absent key, or as an empty string in a list. */
  @Override
  public @Nullable Object getNullValue(DeserializationContext context) {
    if (type == OptionalInt.class) {
      return OptionalInt.empty();
    }
    return type == OptionalDouble.class ? OptionalDouble.empty() : listed ? "" : null;
  }

  static boolean isAbsent(Object value) {
    return List.of(Optional.empty(), OptionalInt.empty(), OptionalDouble.empty()).contains(value);
  }

  @Override
  public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    JsonToken token = parser.currentToken();
    if (type == Boolean.class) {
      require(token.isBoolean(), "must be true or false, with no quotes.");
      return token == JsonToken.VALUE_TRUE;
    } else if (type == OptionalInt.class) {
      return OptionalInt.of((int) whole(parser, numberRule("a whole number")));
    } else if (type == OptionalDouble.class) {
      double number = decimal(parser, numberRule("a number")).doubleValue();
      require(min <= number && number <= max, numberRule("a number"));
      return OptionalDouble.of(number);
    } else if (type == Range.class) {
      return range(parser, rangeRule((long) min, (long) max));
    }
    require(
        token.isScalarValue() && !token.isBoolean() && (listed || !token.isNumeric()),
        listed ? "must be a list of strings." : "must be a string in quotes.");
    String text = parser.getText();
    if (type.isEnum()) {
      List<String> names = Stream.of(type.getEnumConstants()).map(Object::toString).toList();
      require(names.contains(text), choiceRule(text, names));
      return type.getEnumConstants()[names.indexOf(text)];
    }
    try {
      return type == Instant.class ? OffsetDateTime.parse(text).toInstant() : text;
    } catch (DateTimeParseException e) {
      throw new BadInputException(
          "needs a date, a time and an offset, as in 2030-05-17T18:00:00+02:00.", e);
    }
  }

  private Range range(JsonParser parser, String rule) throws IOException {
    boolean pair = parser.isExpectedStartArrayToken() && parser.nextToken() != null;
    long least = whole(parser, rule);
    long most = pair && parser.nextToken() != null ? whole(parser, rule) : least;
    require(least <= most && (!pair || parser.nextToken() == JsonToken.END_ARRAY), rule);
    return new Range(least, most);
  }

  private long whole(JsonParser parser, String rule) throws IOException {
    try {
      long number = decimal(parser, rule).longValueExact();
      require((long) min <= number && number <= (long) max, rule);
      return number;
    } catch (ArithmeticException e) {
      throw new BadInputException(rule, e);
    }
  }

  /** From the text, so that nothing is rounded before its type is known. */
  private static BigDecimal decimal(JsonParser parser, String rule) throws IOException {
    try {
      return new BigDecimal(parser.currentToken().isNumeric() ? parser.getText() : "");
    } catch (NumberFormatException e) {
      throw new BadInputException(rule, e);
    }
  }

  private String numberRule(String kind) {
    String least = BigDecimal.valueOf(min).stripTrailingZeros().toPlainString();
    return "must be " + kind + " from " + least + " to " + (long) max + ", with no quotes or unit.";
  }

  static String rangeRule(long min, long max) {
    String ends = "two whole numbers from " + min + " to " + max;
    return "must be [least, most]: " + ends + ", the smaller first.";
  }

  static String choiceRule(String text, List<String> names) {
    return "cannot be \"" + text + "\". " + Spelling.advice(text, names);
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new BadInputException(rule);
    }
  }
}
