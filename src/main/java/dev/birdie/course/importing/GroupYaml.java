package dev.birdie.course.importing;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys that a group or a case may set, in any version of the Kattis format. */
@JsonNaming(SnakeCaseStrategy.class)
record GroupYaml(
    Optional<List<String>> args,
    @JsonAlias("input_validator_flags") Optional<Object> inputValidatorArgs,
    @JsonAlias("output_validator_flags") Optional<Object> outputValidatorArgs,
    Optional<Object> inputVisualizerArgs,
    Optional<Object> outputVisualizerArgs,
    Optional<Object> fullFeedback,
    Optional<Object> hint,
    Optional<Object> description,
    Optional<String> onReject,
    Optional<List<String>> grading,
    Optional<List<String>> graderFlags,
    Optional<Object> acceptScore,
    Optional<Object> rejectScore,
    Optional<List<String>> range,
    Optional<Object> maxScore,
    Optional<String> scoreAggregation,
    Optional<List<String>> requirePass,
    Optional<ScoringYaml> scoring,
    Optional<Object> staticValidationScore,
    Optional<Object> staticValidatorArgs,
    @JsonAnySetter Map<String, Object> unknown) {

  /** Where the drafts of 2023-07 had the keys for scores. */
  @JsonNaming(SnakeCaseStrategy.class)
  record ScoringYaml(
      Optional<Object> score,
      Optional<String> aggregation,
      @JsonAlias("require-pass") Optional<List<String>> requirePass) {}

  boolean setsLegacyGrader() {
    return Stream.of(graderFlags, acceptScore, rejectScore, range).anyMatch(Optional::isPresent);
  }

  Optional<Object> most() {
    return maxScore.or(() -> scoring.flatMap(ScoringYaml::score));
  }

  Optional<String> aggregation() {
    return scoreAggregation.or(() -> scoring.flatMap(ScoringYaml::aggregation));
  }

  List<String> required() {
    return requirePass.or(() -> scoring.flatMap(ScoringYaml::requirePass)).orElse(List.of());
  }
}
