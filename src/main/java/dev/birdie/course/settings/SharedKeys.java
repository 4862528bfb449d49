package dev.birdie.course.settings;

import dev.birdie.course.compare.TokenComparison;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The keys that the top of {@code puzzle.toml} and a {@code [[group]]} both take. */
interface SharedKeys {
  /** The arguments of one validator. */
  record ValidatorTable(Optional<String> name, Optional<List<String>> arguments) {}

  Optional<List<String>> checkerArguments();

  Optional<List<String>> validatorArguments();

  Optional<List<ValidatorTable>> validator();

  Optional<Boolean> caseSensitive();

  Optional<Boolean> spaceChangeSensitive();

  OptionalDouble floatTolerance();

  OptionalDouble floatAbsoluteTolerance();

  OptionalDouble floatRelativeTolerance();

  /** The table's path in messages is {@code at}. */
  default TokenComparison toTokens(Document toml, String at) {
    boolean both = floatTolerance().isPresent();
    boolean absolute = floatAbsoluteTolerance().isPresent();
    if (both && (absolute || floatRelativeTolerance().isPresent())) {
      throw toml.error(
          at + (absolute ? "float-absolute-tolerance" : "float-relative-tolerance"),
          "clashes with float-tolerance. Remove one of the two.");
    }
    return new TokenComparison(
        caseSensitive().orElse(false),
        spaceChangeSensitive().orElse(false),
        both ? floatTolerance() : floatAbsoluteTolerance(),
        both ? floatTolerance() : floatRelativeTolerance());
  }

  default Map<String, List<String>> toArguments(Document toml, String at) {
    Map<String, List<String>> byName = new HashMap<>();
    for (ValidatorTable table : validator().orElse(List.of())) {
      if (table.name().isEmpty()
          || byName.put(table.name().get(), table.arguments().orElse(List.of())) != null) {
        throw toml.error(at + "validator", "needs a name of its own in each table. Add one.");
      }
    }
    return byName;
  }
}
