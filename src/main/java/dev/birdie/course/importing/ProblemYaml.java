package dev.birdie.course.importing;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.birdie.course.settings.Document.Bounds;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * The keys of {@code problem.yaml} in any version, since published packages mix them. An {@code
 * Object} is free-form, or of no use to Birdie.
 */
@JsonNaming(SnakeCaseStrategy.class)
record ProblemYaml(
    Optional<String> problemFormatVersion,
    Optional<List<String>> type,
    Optional<Object> name,
    Optional<LimitsYaml> limits,
    Optional<List<String>> languages,
    Optional<Object> validation,
    Optional<List<String>> validatorFlags,
    @JsonAlias("scoring") Optional<Map<String, Object>> grading,
    Optional<Map<String, Object>> constants,
    Optional<Object> embargoUntil,
    Optional<Object> uuid,
    Optional<Object> version,
    Optional<Object> credits,
    Optional<Object> author,
    Optional<Object> source,
    Optional<Object> sourceUrl,
    Optional<Object> license,
    Optional<Object> rightsOwner,
    Optional<Object> keywords,
    Optional<Object> allowFileWriting,
    @JsonAnySetter Map<String, Object> unknown) {
  static final int DAY_SECONDS = 86_400;

  @JsonNaming(SnakeCaseStrategy.class)
  record LimitsYaml(
      @Bounds(min = 0.001, max = DAY_SECONDS) OptionalDouble timeLimit,
      @Bounds(min = 1, max = 1000) OptionalDouble timeMultiplier,
      Optional<MultipliersYaml> timeMultipliers,
      Optional<Object> timeSafetyMargin,
      @Bounds(min = 0.001, max = 1000) OptionalDouble timeResolution,
      @Bounds(min = 1, max = 1 << 16) OptionalInt memory,
      @Bounds(min = 1, max = 1 << 16) OptionalInt output,
      @Bounds(min = 1, max = 16 << 10) OptionalInt code,
      @Bounds(min = 1, max = DAY_SECONDS) OptionalInt compilationTime,
      @Bounds(min = 64, max = 1 << 16) OptionalInt compilationMemory,
      @Bounds(min = 1, max = DAY_SECONDS) OptionalInt validationTime,
      @Bounds(min = 1, max = 1 << 16) OptionalInt validationMemory,
      Optional<Object> validationOutput,
      @Bounds(min = 1, max = 1000) OptionalInt validationPasses,
      @JsonAnySetter Map<String, Object> unknown) {}

  @JsonNaming(SnakeCaseStrategy.class)
  record MultipliersYaml(
      @Bounds(min = 1, max = 1000) OptionalDouble acToTimeLimit, Optional<Object> timeLimitToTle) {}
}
