package dev.birdie.course.importing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Doubles;
import dev.birdie.course.settings.Document;
import dev.birdie.source.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the free-form values, and the unknown keys, of a Kattis package's YAML. */
final class Yaml {
  /** The keys, of any file, that can change a verdict. */
  private static final List<String> RULING_KEYS =
      List.of(
          """
          problem_format_version type validation validator_flags limits constants languages \
          time_limit time_multiplier time_multipliers memory output code validation_passes \
          args output_validator_args output_validator_flags grading grader_flags accept_score \
          reject_score max_score score_aggregation require_pass"""
              .split(" "));

  private Yaml() {}

  /** An unknown key is a note, unless it looks like a slip for one that can change a verdict. */
  static void noteUnknown(
      Notes notes, Document file, String name, @Nullable Map<String, Object> unknown) {
    requireNonNullElse(unknown, Map.<String, Object>of())
        .forEach(
            (key, value) -> {
              Optional<String> meant = Spelling.nearest(key, RULING_KEYS);
              if (value != null && meant.isPresent()) {
                throw file.error(
                    key,
                    meant.get().equals(key)
                        ? "is in the wrong place. Move it to where the format has it."
                        : "is not a known key. Did you mean " + meant.get() + "?");
              } else if (value != null) {
                notes.skip(key + " in " + name, "Birdie knows no such key.");
              }
            });
  }

  /** The value as a list, whether it is written as one or as a string with spaces. */
  static List<String> words(Optional<?> value) {
    return (value.orElse(null) instanceof List<?> list ? list.stream() : value.stream())
        .flatMap(item -> Stream.of(Objects.toString(item, "").split("\\s+")))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** A free-form value as a list of strings; a single one counts as a list. */
  static List<String> strings(Document file, String key, @Nullable Object value) {
    Stream<?> items = value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
    List<?> all = items.map(item -> item == null ? "" : item).toList();
    if (!all.stream().allMatch(String.class::isInstance)) {
      throw file.error(key, "must be a list of strings.");
    }
    return all.stream().map(String.class::cast).toList();
  }

  static double score(Document file, String key, Object value) {
    Double score = Doubles.tryParse(value.toString());
    if (score == null || !(score >= 0 && score <= 1e18)) {
      throw file.error(key, "must be a number of 0 or more.");
    }
    return score;
  }

  /** A program's arguments: the items of a list, or the words of a string. */
  static List<String> arguments(Document file, String key, @Nullable Object value) {
    List<String> items = strings(file, key, value);
    return value instanceof List ? items : words(Optional.of(items));
  }
}
