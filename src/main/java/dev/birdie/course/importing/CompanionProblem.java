package dev.birdie.course.importing;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.birdie.convention.Delivery;
import dev.birdie.course.Course;
import dev.birdie.course.Group;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.course.settings.Document;
import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.source.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem as the Competitive Companion browser extension describes it. */
final class CompanionProblem {
  @JsonIgnoreProperties(ignoreUnknown = true)
  @JsonNaming(LowerCamelCaseStrategy.class)
  private record CompanionJson(
      Optional<String> name,
      Optional<String> group,
      Optional<String> url,
      Optional<Boolean> interactive,
      @Bounds(min = 0, max = 86_400_000) OptionalDouble timeLimit,
      @Bounds(min = 0, max = 1 << 16) OptionalDouble memoryLimit,
      Optional<Channel> input,
      Optional<Channel> output,
      Optional<List<CompanionTest>> tests) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  @JsonNaming(LowerCamelCaseStrategy.class)
  private record Channel(Optional<String> type, Optional<String> fileName) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record CompanionTest(Optional<String> input, Optional<String> output) {}

  private final String source;
  private final Document document;
  private final CompanionJson json;

  CompanionProblem(String source, String text) {
    this.source = source;
    document =
        new Document(new JsonFactory(), text.stripLeading().startsWith("{") ? text : "", source);
    json = document.as(CompanionJson.class);
    if (json.name.isEmpty() || json.tests.isEmpty()) {
      throw new UsageException(
          source
              + " is not Competitive Companion JSON, which has a name and tests. For a Kattis or Polygon package, name its folder, .zip or .kpp file.");
    }
  }

  Imported into(Course course, Optional<String> name) {
    if (json.interactive.orElse(false)) {
      throw Importer.unsupported(
          source, "an interactive problem that comes without its interactor");
    }
    if (!json.output.flatMap(Channel::type).orElse("stdout").equals("stdout")
        && fileOf(json.output).isEmpty()) {
      throw Importer.unsupported(
          source, "a problem whose output goes to a file that it does not name");
    }
    List<CompanionTest> tests = json.tests.orElseThrow();
    if (tests.isEmpty()) {
      throw document.error("tests", "is empty. Add a test with an input and an output.");
    }
    String title = json.name.orElseThrow();
    try (StagedPuzzle staged = course.stage(name.orElseGet(() -> nameFor(title)))) {
      settings(title, tests.size()).writeTo(staged);
      String origin =
          Stream.concat(json.group.stream(), json.url.stream()).collect(Collectors.joining(", "));
      staged.write(
          staged.directory().resolve("README.md"),
          "# " + title + "\n" + (origin.isBlank() ? "" : "\nSource: " + origin + "\n"));
      Path official = staged.caseDirectory(Group.OFFICIAL);
      for (int i = 0; i < tests.size(); i++) {
        staged.write(official.resolve(i + 1 + ".in"), required(i, "input", CompanionTest::input));
        staged.write(
            official.resolve(i + 1 + ".ans"), required(i, "output", CompanionTest::output));
      }
      return new Imported(
          staged.install().name(),
          tests.size(),
          0,
          0,
          List.of(
              "The file holds only samples and no solution, so there are no generated cases.",
              "The file does not say how output is checked, so tokens are compared. If the statement allows an error or several answers, set float-tolerance or add Checker.java."));
    }
  }

  /** The extension cannot be asked for a name, so a title in another script gets one made up. */
  private static String nameFor(String title) {
    return Importer.slug(
        title.matches("(?s).*[A-Za-z\\d].*")
            ? title
            : "problem-" + Integer.toHexString(title.hashCode()));
  }

  private static Optional<String> fileOf(Optional<Channel> channel) {
    return channel.filter(each -> each.type.equals(Optional.of("file"))).flatMap(Channel::fileName);
  }

  private SettingsText settings(String title, int cases) {
    boolean stdin =
        json.input.flatMap(Channel::type).orElse("stdin").equals("stdin")
            || fileOf(json.input).isPresent();
    SettingsText settings = new SettingsText(title, stdin ? Delivery.STDIN : Delivery.FIXED_PATH);
    fileOf(json.input).ifPresent(file -> settings.set("input-file", file));
    fileOf(json.output).ifPresent(file -> settings.set("output-file", file));
    // The extension sends 0 for a limit that the page does not state.
    json.timeLimit.stream()
        .filter(millis -> millis >= 1)
        .forEach(millis -> settings.time(millis / 1000, cases));
    json.memoryLimit.stream()
        .filter(mib -> mib > 0)
        .forEach(mib -> settings.memory(Math.round(mib)));
    return settings;
  }

  private String required(int test, String key, Function<CompanionTest, Optional<String>> value) {
    return Optional.ofNullable(json.tests.orElseThrow().get(test))
        .flatMap(value)
        .orElseThrow(
            () -> document.error("tests[" + (test + 1) + "]." + key, "is missing. Add it."));
  }
}
