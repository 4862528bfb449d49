package dev.birdie.course.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.google.common.collect.Iterables;
import dev.birdie.source.BadInputException;
import dev.birdie.source.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A TOML, YAML or JSON text that binds strictly to a record; errors name the file and the key. */
public record Document(JsonFactory format, String text, String file) {
  /** Where a parser's message names its own classes. */
  private static final String INTERNALS = ", from `[^`]*`|Source: REDACTED [^;]*; ";

  /** Slow to build, so callers touch this class only once they have a file. */
  private static final ObjectMapper MAPPER =
      new ObjectMapper()
          .registerModules(new Jdk8Module(), ValueReader.module())
          .setPropertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .addHandler(new EmptyKeys());

  /** The least and the most that a number, or each end of a range, may be. */
  @Retention(RetentionPolicy.RUNTIME)
  public @interface Bounds {
    double min();

    double max();
  }

  /** The variants of a table, such as shapes, for which a key has a meaning. */
  @Retention(RetentionPolicy.RUNTIME)
  public @interface Only {
    String[] value();
  }

  /** A key with no value counts as absent, even if it is unknown. */
  private static final class EmptyKeys extends DeserializationProblemHandler {
    @Override
    public boolean handleUnknownProperty(
        DeserializationContext in, JsonParser at, JsonDeserializer<?> by, Object of, String key) {
      return at.hasToken(JsonToken.VALUE_NULL);
    }
  }

  /** The text as a record with a component for each key. */
  public <T> T as(Class<T> type) {
    return as(type, Map.of());
  }

  /** The same, with what to say when a key of each record is found in another's table. */
  <T> T as(Class<T> type, Map<Class<?>, String> misplaced) {
    try (JsonParser parser = format.createParser(text)) {
      JsonToken first = parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION).nextToken();
      if (first == null || first == JsonToken.VALUE_NULL) {
        return empty(type);
      }
      T value = first == JsonToken.START_OBJECT ? MAPPER.readValue(parser, type) : null;
      if (value == null || parser.nextToken() != null) {
        throw new BadInputException(
            file + " is not one mapping of keys to values. Check that it is the right file.");
      }
      return value;
    } catch (UnrecognizedPropertyException e) {
      String key = e.getPropertyName();
      for (Map.Entry<Class<?>, String> home : misplaced.entrySet()) {
        // A table nested in the key's home is there instead of that key, so moving it is no cure.
        if (keys(home.getKey()).contains(key)
            && home.getKey() != e.getReferringClass().getEnclosingClass()) {
          throw error(path(e), home.getValue());
        }
      }
      String advice = Spelling.advice(key, keys(e.getReferringClass()));
      throw error(path(e), "is not a known key. " + advice);
    } catch (MismatchedInputException e) {
      boolean listed = !e.getPath().isEmpty() && Iterables.getLast(e.getPath()).getIndex() >= 0;
      throw error(path(e), listed ? "must be a list of tables." : "must be a table of keys.");
    } catch (JsonProcessingException e) {
      if (e instanceof JsonMappingException at && e.getCause() instanceof BadInputException bad) {
        throw error(path(at), String.valueOf(bad.getMessage()));
      }
      int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
      String name = format.getFormatName().toUpperCase(Locale.ROOT);
      String place = name + (line < 1 ? "" : " near line " + line);
      String cause =
          e.getOriginalMessage().strip().replaceAll(INTERNALS, "").replaceAll("\\s+", " ");
      throw new BadInputException(
          file + " is not valid " + place + ": " + cause + ". Correct it.", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every key and value, without the comments and the layout. */
  public String content() {
    StringBuilder content = new StringBuilder();
    try (JsonParser parser = format.createParser(text)) {
      while (parser.nextToken() != null) {
        content
            .append(parser.currentToken())
            .append(parser.getTextLength())
            .append(':')
            .append(parser.getText());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return content.toString();
  }

  /** The record of a table that sets no key. */
  public static <T> T empty(Class<T> type) {
    return new Document(MAPPER.getFactory(), "{}", "").as(type);
  }

  /** The first key that is set although it is {@link Only} for other variants than these. */
  public static Optional<String> foreignKey(Record table, String... variants) {
    for (BeanPropertyDefinition key : properties(table.getClass())) {
      AnnotatedMember accessor = key.getAccessor();
      Only only = accessor.getAnnotation(Only.class);
      if (only != null && Collections.disjoint(List.of(only.value()), List.of(variants))) {
        accessor.fixAccess(true);
        if (!ValueReader.isAbsent(accessor.getValue(table))) {
          return Optional.of(key.getName());
        }
      }
    }
    return Optional.empty();
  }

  /** Throws for a {@link #foreignKey} of the table, whose path {@code prefix} ends in a dot. */
  public void refuseForeignKeys(String prefix, Record table, String variant, String problem) {
    Optional<String> key = foreignKey(table, variant);
    if (key.isPresent()) {
      throw error(prefix + key.get(), problem);
    }
  }

  /** An error about a key; {@code problem} continues a sentence that starts with the key. */
  public BadInputException error(String key, String problem) {
    return new BadInputException(file + ": " + key + " " + problem);
  }

  private static List<BeanPropertyDefinition> properties(Class<?> type) {
    return MAPPER
        .getDeserializationConfig()
        .introspect(MAPPER.constructType(type))
        .findProperties();
  }

  private static List<String> keys(Class<?> type) {
    return properties(type).stream().map(BeanPropertyDefinition::getName).toList();
  }

  private static String path(JsonMappingException e) {
    StringBuilder path = new StringBuilder();
    for (JsonMappingException.Reference step : e.getPath()) {
      path.append(
          step.getIndex() < 0 ? "." + step.getFieldName() : "[" + (step.getIndex() + 1) + "]");
    }
    return path.toString().replaceAll("^\\.|\\[\\d+]$", "");
  }
}
