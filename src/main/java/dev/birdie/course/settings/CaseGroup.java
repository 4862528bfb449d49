package dev.birdie.course.settings;

import dev.birdie.course.compare.TokenComparison;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is set for the cases under one path.
 *
 * @param name empty for the top of the file, which holds for every case
 * @param argumentsByValidator each takes the place of {@code validatorArguments} for one validator
 */
public record CaseGroup(
    String name,
    Optional<List<String>> checkerArguments,
    Optional<List<String>> validatorArguments,
    Map<String, List<String>> argumentsByValidator,
    Optional<TokenComparison> comparison,
    Optional<GroupScoring> scoring) {

  /** Whether a case or a group lies at or under a group's path. */
  public static boolean isUnder(String path, String group) {
    return group.isEmpty() || path.equals(group) || path.startsWith(group + "/");
  }
}
