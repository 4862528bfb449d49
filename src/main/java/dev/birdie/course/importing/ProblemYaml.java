package dev.birdie.course.importing;

import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.course.settings.Document.Only;
import dev.birdie.files.TextFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** The keys of {@code problem.yaml}; an {@code Object} is free-form, or of no use to Birdie. */
@JsonNaming(SnakeCaseStrategy.class)
record ProblemYaml(
    Optional<String> problemFormatVersion,
    Optional<List<String>> type,
    Optional<Object> name,
    Optional<Object> uuid,
    Optional<Object> source,
    Optional<Object> license,
    Optional<Object> rightsOwner,
    Optional<LimitsYaml> limits,
    Optional<Object> keywords,
    Optional<List<String>> languages,
    @Only(LEGACY) Optional<Object> author,
    @Only(LEGACY) Optional<Object> sourceUrl,
    @Only(LEGACY) Optional<List<String>> validation,
    @Only(LEGACY) Optional<List<String>> validatorFlags,
    @Only(LEGACY) Optional<Object> grading,
    @Only(LEGACY) Optional<Object> scoring,
    @Only(MODERN) Optional<Object> version,
    @Only(MODERN) Optional<Object> credits,
    @Only(MODERN) Optional<Object> embargoUntil,
    @Only(MODERN) Optional<Object> allowFileWriting,
    @Only(MODERN) Optional<Map<String, Object>> constants) {
  static final String LEGACY = "legacy";
  static final String MODERN = "2025-09";
  static final int DAY_SECONDS = 86_400;

  @JsonNaming(SnakeCaseStrategy.class)
  record LimitsYaml(
      @Bounds(min = 0.001, max = DAY_SECONDS) OptionalDouble timeLimit,
      Optional<Object> timeMultiplier,
      Optional<Object> timeMultipliers,
      Optional<Object> timeSafetyMargin,
      Optional<Object> timeResolution,
      @Bounds(min = 1, max = 1 << 16) OptionalInt memory,
      @Bounds(min = 1, max = TextFile.MAX_MIB) OptionalInt output,
      @Bounds(min = 1, max = 16 << 10) OptionalInt code,
      @Bounds(min = 1, max = DAY_SECONDS) OptionalInt compilationTime,
      @Bounds(min = 64, max = 1 << 16) OptionalInt compilationMemory,
      Optional<Object> validationTime,
      Optional<Object> validationMemory,
      Optional<Object> validationOutput,
      Optional<Object> validationPasses) {}
}
