package dev.birdie.report;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON object that is built a field at a time, and written in that order. */
public final class JsonObject {
  @JsonValue private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  public static JsonObject of(String name, @Nullable Object value) {
    return new JsonObject().put(name, value);
  }

  /** An empty {@link Optional} is written as null. */
  public JsonObject put(String name, @Nullable Object value) {
    fields.put(name, value);
    return this;
  }

  /** Adds the other's fields, if there is one. */
  public JsonObject putAll(Optional<JsonObject> other) {
    other.ifPresent(present -> fields.putAll(present.fields));
    return this;
  }
}
