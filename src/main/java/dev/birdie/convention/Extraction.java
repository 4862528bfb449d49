package dev.birdie.convention;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.shape.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the answer is in what an entry prints. As part of a convention it is the same for every
 * case, so printing many guesses does not help once the cases have different answers.
 *
 * @param place of a number: from 1 for the first, or from -1 for the last
 */
public record Extraction(Extent extent, int place) {
  public static final Extraction WHOLE = new Extraction(Extent.WHOLE, 0);

  /** The ways to print a list without brackets, after the way with them. */
  public static final List<Extraction> LISTS =
      List.of(
          WHOLE,
          new Extraction(Extent.WORDS, 0),
          new Extraction(Extent.LINES, 0),
          new Extraction(Extent.ROWS, 0));

  private static final int FURTHEST = 8;

  /** What is taken from the output. */
  public enum Extent {
    WHOLE,
    NUMBER,
    /** A list of its numbers or booleans, which are all that it holds. */
    WORDS,
    /** A list of its lines, as strings. */
    LINES,
    /** A list for each line, of its numbers or booleans. */
    ROWS
  }

  /** The whole output, and then each number near either end of it. */
  public static List<Extraction> numbers() {
    List<Extraction> all = new ArrayList<>(List.of(WHOLE));
    for (int place = 1; place <= FURTHEST; place++) {
      all.add(new Extraction(Extent.NUMBER, -place));
      all.add(new Extraction(Extent.NUMBER, place));
    }
    return all;
  }

  /** The answer; if the output has no such part, a text that says so and is no answer. */
  public byte[] from(byte[] output) {
    if (extent == Extent.WHOLE) {
      return output;
    }
    String text = new String(output, UTF_8);
    Optional<String> part =
        switch (extent) {
          case NUMBER -> PrintedNumbers.at(text, place);
          case WORDS -> scalars(text).map(Value::toString);
          case LINES -> Optional.of(Value.of(lines(text).map(Value::of).toList()).toString());
          default -> {
            List<Value> rows = lines(text).flatMap(line -> scalars(line).stream()).toList();
            yield Optional.of(Value.of(rows).toString())
                .filter(all -> rows.size() == lines(text).count());
          }
        };
    return part.orElseGet(() -> "(not found in) " + text).getBytes(UTF_8);
  }

  private static Stream<String> lines(String text) {
    return text.equals("\n") ? Stream.empty() : text.lines();
  }

  private static Optional<Value> scalars(String text) {
    return Value.tryParse("[" + text.strip().replaceAll("\\s*+,\\s*+|\\s++", ",") + "]", true)
        .filter(list -> list.items().stream().noneMatch(item -> item.isList() || item.isText()));
  }

  /** Completes the sentence "The answer is …". */
  public String phrase() {
    return switch (extent) {
      case WHOLE -> "printed";
      case NUMBER ->
          "number " + Math.abs(place) + (place < 0 ? " from the end" : "") + " of those printed";
      case WORDS -> "printed as a list of words";
      case LINES -> "printed as a list of lines";
      case ROWS -> "printed as a list of rows";
    };
  }
}
