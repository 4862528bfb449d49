package dev.birdie.course.importing;

import com.fasterxml.jackson.core.JsonFactory;
import dev.birdie.convention.Delivery;
import dev.birdie.course.Course;
import dev.birdie.course.Draft;
import dev.birdie.course.Group;
import dev.birdie.course.settings.Table;
import dev.birdie.files.TextFile;
import dev.birdie.source.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem as the Competitive Companion browser extension describes it. */
final class CompanionProblem {
  private static final int MAX_MIB = 16;
  private static final int DAY_MILLIS = 86_400_000;

  private final String source;
  private final Table json;

  CompanionProblem(Path file) {
    source = file.toString();
    String text = TextFile.text(file, MAX_MIB);
    json =
        text.stripLeading().startsWith("{")
            ? Table.parse(new JsonFactory(), text, source)
            : Table.EMPTY;
    if (!json.has("name") || !json.has("tests")) {
      throw new UsageException(
          source
              + " is not Competitive Companion JSON, which has a name and tests. For a Kattis package, name its folder, .zip or .kpp file.");
    }
  }

  Imported into(Course course, Optional<String> name) {
    if (json.flag("interactive").orElse(false)) {
      throw Importer.unsupported(source, "an interactive problem");
    }
    if (!json.table("output").string("type").orElse("stdout").equals("stdout")) {
      throw Importer.unsupported(source, "a problem whose output goes to a file");
    }
    List<Table> tests = json.tables("tests");
    if (tests.isEmpty()) {
      throw json.error("tests", "is empty. Add a test with an input and an output.");
    }
    String title = json.string("name").orElseThrow();
    try (Draft draft = course.draft(name.orElseGet(() -> Importer.slug(title)))) {
      settings(title, tests.size()).writeTo(draft);
      String origin =
          Stream.of("group", "url")
              .flatMap(key -> json.string(key).stream())
              .collect(Collectors.joining(", "));
      draft.write(
          draft.directory().resolve("README.md"),
          "# " + title + "\n" + (origin.isBlank() ? "" : "\nSource: " + origin + "\n"));
      Path official = draft.caseDirectory(Group.OFFICIAL);
      for (int i = 0; i < tests.size(); i++) {
        draft.write(official.resolve(i + 1 + ".in"), required(tests.get(i), "input"));
        draft.write(official.resolve(i + 1 + ".ans"), required(tests.get(i), "output"));
      }
      return new Imported(
          draft.publish().name(),
          tests.size(),
          0,
          0,
          List.of(
              "The file holds only samples and no solution, so there are no generated cases.",
              "The file does not say how output is checked, so tokens are compared. If the statement allows an error or several answers, set float-tolerance or add Checker.java."));
    }
  }

  private SettingsText settings(String title, int cases) {
    boolean stdin = json.table("input").string("type").orElse("stdin").equals("stdin");
    SettingsText settings = new SettingsText(title, stdin ? Delivery.STDIN : Delivery.FIXED_PATH);
    json.number("timeLimit", 1, DAY_MILLIS)
        .ifPresent(millis -> settings.time(millis / 1000, cases));
    // A JVM cannot start in the few megabytes that some judges allow.
    json.number("memoryLimit", 1, 1 << 16)
        .ifPresent(mib -> settings.limit("memory-mib", Math.max(16, Math.round(mib))));
    return settings;
  }

  private static String required(Table test, String key) {
    return test.string(key).orElseThrow(() -> test.error(key, "is missing. Add it."));
  }
}
