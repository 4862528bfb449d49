package dev.birdie.course.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import dev.birdie.course.Language;
import dev.birdie.course.settings.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What DOMjudge adds to the Kattis format. */
record DomjudgeFiles(PackageFiles files) {
  static final String INI = "domjudge-problem.ini";
  static final List<String> STATEMENTS = List.of("problem.txt", "problem.pdf", "problem.html");

  private static final String SUBMISSIONS = "submissions.json";
  private static final Pattern TAG = Pattern.compile("(?i)@EXPECTED_RESULTS@: *([\\w ,-]+)");

  /** Birdie's verdicts for each of DOMjudge's results, by either of its names. */
  private static final Map<String, List<String>> RESULTS =
      Map.of(
          "correct|accepted",
          List.of("pass"),
          "wrong-answer|no-output",
          List.of("wrong-answer"),
          "timelimit|time-limit-exceeded",
          List.of("time-limit"),
          "run-error|run-time-error",
          List.of("runtime-error", "memory-limit"),
          // DOMjudge looks for the main method as it compiles.
          "compiler-error",
          List.of("compile-error", "refused"),
          "output-limit",
          List.of("output-limit"));

  Optional<String> setting(String key) {
    Matcher line =
        Pattern.compile("(?m)^[ \\t]*" + key + "[ \\t]*=[ \\t]*(?:\"(.*)\"|'(.*)'|(.*))")
            .matcher(files.has(INI) ? files.text(INI) : "");
    return line.find()
        ? IntStream.of(1, 2, 3)
            .mapToObj(line::group)
            .filter(value -> value != null && !value.isBlank())
            .map(String::strip)
            .findFirst()
        : Optional.empty();
  }

  /** These name a program that is installed on the server, and is no part of the package. */
  void refuseInstalledPrograms() {
    for (String key : List.of("special_run", "special_compare")) {
      if (setting(key).isPresent()) {
        throw files.unsupported(
            "a program that is not in the package (" + key + " in " + INI + ")");
      }
    }
  }

  /** The legacy format has no key for it. */
  Optional<Double> timeLimit() {
    String file = PackageFiles.TIME_LIMIT;
    return files.has(file)
        ? Optional.of(seconds(file, files.text(file).strip()))
        : setting("timelimit").map(text -> seconds(INI, text));
  }

  private double seconds(String file, String text) {
    Double seconds = Doubles.tryParse(text);
    if (seconds == null || !(seconds >= 0.001 && seconds <= ProblemYaml.DAY_SECONDS)) {
      throw files.error(file, "does not give the time limit as a number of seconds. Correct it.");
    }
    return seconds;
  }

  /** By the path of a submission. */
  Map<String, String> entryPoints() {
    Map<String, String> entryPoints = new HashMap<>();
    if (files.hasSound(SUBMISSIONS)) {
      Map<?, ?> all =
          new Document(new JsonFactory(), files.text(SUBMISSIONS), SUBMISSIONS).as(Map.class);
      all.forEach(
          (path, keys) -> {
            if (keys instanceof Map<?, ?> map && map.get("entry_point") instanceof String start) {
              entryPoints.put(path.toString().replaceFirst("/$", ""), start);
            }
          });
    }
    return entryPoints;
  }

  /**
   * The verdicts of which it must get one, by its tag or else its folder; none if it has neither.
   */
  List<String> results(PackageProgram submission, String folder) {
    String names =
        submission.sources().stream()
            .filter(file -> Language.JAVA.owns(file) && files.hasSound(file))
            .flatMap(file -> TAG.matcher(new String(files.bytes(file), ISO_8859_1)).results())
            .map(tag -> tag.group(1))
            .findFirst()
            .orElse(folder);
    return Stream.of(Ascii.toLowerCase(names).replace('_', '-').split("[ ,]+"))
        .flatMap(name -> Maps.filterKeys(RESULTS, name::matches).values().stream())
        .flatMap(List::stream)
        .distinct()
        .toList();
  }
}
