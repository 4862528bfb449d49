package dev.birdie.course.settings;

import dev.birdie.course.compare.TokenComparison;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a puzzle's own programs take part in a verdict.
 *
 * @param protocol empty to go by what a program includes
 * @param passes how often an entry may be run on one case
 * @param limits those of the puzzle's own programs
 * @param groups each before any that it lies in
 */
public record Judging(
    Optional<Protocol> protocol, int passes, Limits limits, List<CaseGroup> groups) {

  public List<String> checkerArguments(String path) {
    return innermost(path, CaseGroup::checkerArguments).orElse(List.of());
  }

  public List<String> validatorArguments(String path, String validator) {
    return innermost(
            path,
            group ->
                Optional.ofNullable(group.argumentsByValidator().get(validator))
                    .or(group::validatorArguments))
        .orElse(List.of());
  }

  /** The comparison that takes the place of the puzzle's for this case, if any does. */
  public Optional<TokenComparison> comparison(String path) {
    return innermost(path, CaseGroup::comparison);
  }

  public boolean isScored() {
    return groups.stream().anyMatch(group -> group.scoring().isPresent());
  }

  public boolean isScored(String path) {
    return innermost(path, CaseGroup::scoring).isPresent();
  }

  private <T> Optional<T> innermost(String path, Function<CaseGroup, Optional<T>> key) {
    for (CaseGroup group : groups) {
      Optional<T> value =
          CaseGroup.isUnder(path, group.name()) ? key.apply(group) : Optional.empty();
      if (value.isPresent()) {
        return value;
      }
    }
    return Optional.empty();
  }
}
