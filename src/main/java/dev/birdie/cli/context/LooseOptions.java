package dev.birdie.cli.context;

import dev.birdie.course.Role;
import dev.birdie.course.loose.LoosePuzzle;
import dev.birdie.course.loose.TestSet;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Toml;
import dev.birdie.source.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a course's files would, for tests that have no course. */
public final class LooseOptions {
  @Option(
      names = "--rules",
      paramLabel = "golf|contest",
      description = "Default: golf for a paste, else contest.")
  private @Nullable Rules rules;

  @Option(
      names = "--tolerance",
      paramLabel = "E",
      description = "The absolute or relative error that a number may have, such as 1e-6.")
  private @Nullable Double tolerance;

  @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For one case. Default: 5.")
  private @Nullable Double timeLimit;

  @Option(
      names = "--checker",
      paramLabel = "FILE",
      description = "A Kattis or testlib checker, in Java, C++, C or Python.")
  private @Nullable Path checker;

  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "A solution that answers new inputs.")
  private @Nullable Path reference;

  @Option(
      names = "--generator",
      paramLabel = "FILE",
      description =
          "A program that prints an input for the reference. Default: inputs like the examples.")
  private @Nullable Path generator;

  @Option(
      names = "--input-file",
      paramLabel = "NAME",
      description = "The file that a program reads, in place of stdin.")
  private @Nullable String inputFile;

  @Option(
      names = "--output-file",
      paramLabel = "NAME",
      description = "The file that a program writes, in place of stdout.")
  private @Nullable String outputFile;

  /** The reference, with which tests may be done without. */
  public Optional<Path> reference() {
    return Optional.ofNullable(reference);
  }

  public LoosePuzzle with(TestSet tests) {
    if (tolerance != null && !(tolerance >= 0 && tolerance <= 1e18)) {
      throw new UsageException("--tolerance takes a number from 0 up, such as 1e-6.");
    }
    if (timeLimit != null && !(timeLimit >= 0.001 && timeLimit <= 86_400)) {
      throw new UsageException("--time-limit takes seconds, from 0.001 to 86400.");
    }
    if (generator != null && reference == null) {
      throw new UsageException(
          "Nothing would answer the generator's inputs. Add --reference FILE.");
    }
    Map<Role, Path> programs = new EnumMap<>(Role.class);
    Optional.ofNullable(checker).ifPresent(file -> programs.put(Role.CHECKER, file));
    Optional.ofNullable(generator).ifPresent(file -> programs.put(Role.GENERATOR, file));
    reference().ifPresent(file -> programs.put(Role.SOLVER, file));
    List<String> keys = new ArrayList<>();
    Optional.ofNullable(timeLimit).ifPresent(seconds -> keys.add("time-limit = " + seconds));
    Optional.ofNullable(inputFile).ifPresent(name -> keys.add("input-file = " + Toml.quote(name)));
    Optional.ofNullable(outputFile)
        .ifPresent(name -> keys.add("output-file = " + Toml.quote(name)));
    Rules usual = inputFile == null && outputFile == null ? tests.rules() : Rules.CONTEST;
    return new LoosePuzzle(
        tests,
        rules == null ? usual : rules,
        tolerance == null ? OptionalDouble.empty() : OptionalDouble.of(tolerance),
        keys,
        programs);
  }

  /** These options as they would be typed. */
  public List<String> words() {
    Map<String, @Nullable Object> all = new LinkedHashMap<>();
    all.put("rules", rules);
    all.put("tolerance", tolerance);
    all.put("time-limit", timeLimit);
    all.put("input-file", inputFile);
    all.put("output-file", outputFile);
    all.put("checker", checker);
    all.put("reference", reference);
    all.put("generator", generator);
    return all.entrySet().stream()
        .filter(option -> option.getValue() != null)
        .map(option -> "--" + option.getKey() + "=" + option.getValue())
        .toList();
  }
}
