package dev.birdie.course.importing;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.CourseFixture;
import dev.birdie.course.Puzzle;
import dev.birdie.course.settings.CaseGroup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** A package in memory, beside a course to import it into. */
abstract class PackageFixture extends CourseFixture {
  final Path source = disk.getPath("/home/problem");
  SubmissionTimer timer = (puzzle, program) -> Map.of();

  void copyPackage(String version) throws Exception {
    Path original =
        Path.of(
            getClass()
                .getResource(version.equals("polygon") ? "/polygon" : "/kattis/" + version)
                .toURI());
    try (Stream<Path> files = Files.walk(original)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        put(original.relativize(file).toString(), Files.readString(file));
      }
    }
  }

  Path put(String file, String content) throws IOException {
    return write(source + "/" + file, content);
  }

  Imported importFrom(Path path) {
    return Importer.into(course, path, Optional.empty(), timer);
  }

  void assertRefused(Path path, String cause) throws IOException {
    List<Path> before = courseFiles();
    assertThat(refusal(() -> importFrom(path))).contains(cause);
    assertThat(courseFiles()).containsExactlyElementsIn(before);
  }

  private List<Path> courseFiles() throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.toList();
    }
  }

  /** Cases whose input and answer are 1, by their paths under data. */
  void putCases(String... names) throws IOException {
    for (String name : names) {
      put("data/" + name + ".in", "1\n");
      put("data/" + name + ".ans", "1\n");
    }
  }

  Puzzle imported() {
    return course.puzzle(importFrom(source).puzzle());
  }

  String notes() {
    return String.join("\n", importFrom(source).notes());
  }

  /** Each scored group in a line: its name, aggregate, most, case score and what it requires. */
  static List<String> scores(Puzzle puzzle) {
    List<String> lines = new ArrayList<>();
    for (CaseGroup group : puzzle.settings().judging().groups()) {
      group
          .scoring()
          .ifPresent(
              own ->
                  lines.add(
                      String.join(
                          " ",
                          group.name(),
                          "" + own.aggregate(),
                          text(own.maxScore()),
                          text(own.caseScore()),
                          "" + own.requires())));
    }
    return lines;
  }

  private static String text(OptionalDouble number) {
    return number.isPresent() ? SettingsText.plain(number.getAsDouble()) : "-";
  }
}
