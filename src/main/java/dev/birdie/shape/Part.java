package dev.birdie.shape;

import java.util.ArrayList;
import java.util.List;

/** A field of a format, or a repeated block of them. */
sealed interface Part permits Field, Part.Repeat {
  /** Whether its length depends on the named value. */
  boolean isSizedBy(String name);

  /** Whether any of its bounds depends on the named value. */
  boolean uses(String name);

  /** Its value once the items in the span, of those that the name counts, are gone. */
  Value cut(Value value, String name, Steps.Span span);

  /** Lines that come a number of times; its value has a list of the body's values for each. */
  record Repeat(Interval count, List<Part> body) implements Part {
    @Override
    public boolean isSizedBy(String name) {
      return count.uses(name) || body.stream().anyMatch(part -> part.isSizedBy(name));
    }

    @Override
    public boolean uses(String name) {
      return count.uses(name) || body.stream().anyMatch(part -> part.uses(name));
    }

    @Override
    public Value cut(Value value, String name, Steps.Span span) {
      return (count.uses(name) ? value.without(span) : value)
          .map(round -> Part.cut(body, round, name, span));
    }
  }

  /** The values of a block after a {@link #cut} of each part. */
  static Value cut(List<Part> parts, Value values, String name, Steps.Span span) {
    List<Value> rest = new ArrayList<>(values.items());
    for (int i = 0; i < parts.size(); i++) {
      rest.set(i, parts.get(i).cut(rest.get(i), name, span));
      // A graph that loses nodes loses edges, so their count must follow.
      for (int j = 0; j < i && parts.get(i) instanceof Field graph && graph.isEdges(); j++) {
        if (parts.get(j) instanceof Field count && graph.hasLength(count.name())) {
          rest.set(j, Value.of(rest.get(i).length()));
        }
      }
    }
    return Value.of(rest);
  }

  /** All the fields, in repeats or not. */
  static List<Field> fields(List<Part> parts) {
    List<Field> fields = new ArrayList<>();
    for (Part part : parts) {
      fields.addAll(part instanceof Repeat repeat ? fields(repeat.body) : List.of((Field) part));
    }
    return fields;
  }
}
