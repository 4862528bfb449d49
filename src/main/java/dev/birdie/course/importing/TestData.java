package dev.birdie.course.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.birdie.course.Group;
import dev.birdie.course.settings.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The cases of a Kattis package and the settings of its groups. A path here is the puzzle's, such
 * as {@code official/1}, and the empty one is all of {@code data}.
 */
final class TestData {
  static final String SAMPLE = Group.OFFICIAL.toString();
  static final String SECRET = Group.SECRET.toString();

  /** Files beside a case that no verdict rests on. */
  private static final Pattern ANNOTATION =
      Pattern.compile(".*\\.(png|jpe?g|svg|pdf|desc|hint|interaction|out|statement|download)");

  /** A file of settings. */
  record Configuration(Document yaml, GroupYaml keys) {}

  private final PackageFiles files;
  private final Metadata metadata;
  private final Map<String, Configuration> configurations = new HashMap<>();
  private final List<PackageCase> cases = new ArrayList<>();
  private final Map<String, Set<String>> children = new HashMap<>();

  TestData(PackageFiles files, Metadata metadata) {
    this.files = files;
    this.metadata = metadata;
    for (String file : files.under("data")) {
      if (file.matches("data/((sample|secret)/(.*/)?)?(testdata|test_group)\\.yaml")) {
        addGroup(file);
      } else if (file.matches("data(/(sample|secret)(/.*)?)?")) {
        add(file);
      } else if (file.endsWith(".in")) {
        files.notes().skip("data/" + file.split("/")[1], "only sample and secret data are judged.");
      }
    }
    new GeneratorsYaml(files)
        .groups()
        .forEach(
            (name, text) ->
                configurations.computeIfAbsent(
                    pathOf(name),
                    path ->
                        read(
                            GeneratorsYaml.FILE,
                            new Document(
                                new YAMLFactory(),
                                metadata.constants().apply(text),
                                GeneratorsYaml.FILE))));
    String generate =
        files.has(GeneratorsYaml.FILE)
            ? "Birdie does not run generators.yaml: run `bt generate` in the package, and import it then."
            : "";
    if (cases.isEmpty()) {
      String advice = "Put .in and .ans files in data/sample or data/secret.";
      throw files.error("data", "has no cases. " + (generate.isEmpty() ? advice : generate));
    }
    if (!has(SECRET)) {
      files.notes().add(("The package has no secret cases. " + generate).strip());
    }
    for (PackageCase each : cases) {
      if (!setting(each.path(), GroupYaml::args).orElse(List.of()).isEmpty()) {
        throw files.unsupported("command-line args for a case (" + each.input() + ")");
      }
    }
  }

  /** The puzzle's path for one from {@code data}. */
  static String pathOf(String name) {
    return name.replaceFirst("^sample(?=/|$)", SAMPLE);
  }

  static String parentOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  private void addGroup(String file) {
    if (metadata.isLegacy() && file.endsWith("/test_group.yaml")) {
      throw files.error(
          file,
          "belongs to another version of the format. Rename it, or correct problem_format_version.");
    }
    if (configurations.put(parentOf(pathOf(file.substring("data/".length()))), read(file))
        != null) {
      throw files.error(file, "sets a group that another file sets too. Merge the two.");
    }
  }

  private void add(String file) {
    String base = file.substring(0, Math.max(0, file.lastIndexOf('.')));
    if (file.contains(".files/")) {
      throw files.unsupported("extra files for a case (" + file + ")");
    } else if (file.endsWith(".in")) {
      addCase(base);
    } else if (file.endsWith(".ans") && !files.has(base + ".in")) {
      files.notes().skip(file, "an answer with no .in file is no case.");
    } else if (!ANNOTATION.matcher(file).matches()) {
      // Throws for a bad link, which may have stood for a folder of cases.
      files.size(file);
    }
  }

  private void addCase(String base) {
    Optional<String> answer = Optional.of(base + ".ans").filter(files::has);
    if (answer.isEmpty() && !metadata.isInteractive()) {
      throw files.error(base + ".in", "has no .ans file. Add it, or delete the input.");
    }
    String path = pathOf(base.substring("data/".length()));
    cases.add(new PackageCase(path, base + ".in", answer));
    if (!metadata.isLegacy() && files.has(base + ".yaml")) {
      configurations.put(path, read(base + ".yaml"));
    }
    for (String inner = path; !inner.isEmpty(); inner = parentOf(inner)) {
      children.computeIfAbsent(parentOf(inner), first -> new TreeSet<>()).add(inner);
    }
  }

  private Configuration read(String file) {
    return read(file, files.yaml(file, metadata.constants()));
  }

  private Configuration read(String file, Document yaml) {
    GroupYaml group = yaml.as(GroupYaml.class);
    Yaml.noteUnknown(files.notes(), yaml, file, group.unknown());
    if (group.staticValidationScore().isPresent()) {
      throw files.unsupported("static validation (" + file + ")");
    }
    if (group.grading().orElse(List.of()).contains("custom")) {
      throw files.unsupported("a custom grader (" + file + ")");
    }
    if (!metadata.isScoring() && LegacyScores.isLenient(Yaml.words(group.graderFlags()))) {
      throw files.unsupported("a grader that can accept a failed case (" + file + ")");
    }
    return new Configuration(yaml, group);
  }

  List<PackageCase> cases() {
    return cases;
  }

  /** Whether it is a folder with cases. */
  boolean has(String folder) {
    return children.containsKey(folder);
  }

  /** The cases and folders directly in a folder. */
  Set<String> childrenOf(String folder) {
    return children.getOrDefault(folder, Set.of());
  }

  boolean setsLegacyGrader() {
    return configurations.values().stream().anyMatch(each -> each.keys.setsLegacyGrader());
  }

  /** The settings of just this folder or case. */
  Optional<Configuration> configuration(String path) {
    return Optional.ofNullable(configurations.get(path));
  }

  /** The innermost settings at or above a path that have the key. */
  Optional<Configuration> nearest(String path, Function<GroupYaml, Optional<?>> key) {
    return configuration(path)
        .filter(own -> key.apply(own.keys).isPresent())
        .or(() -> path.isEmpty() ? Optional.empty() : nearest(parentOf(path), key));
  }

  <T> Optional<T> setting(String path, Function<GroupYaml, Optional<T>> key) {
    return nearest(path, key::apply).flatMap(found -> key.apply(found.keys));
  }

  /** The samples' dialogues, in Markdown. */
  String interactions() {
    return files.under("data").stream()
        .filter(file -> file.matches("data/sample/.*\\.interaction") && files.hasSound(file))
        .map(file -> new String(files.bytes(file), UTF_8).indent(4))
        .map(lines -> "\nA sample, in which the entry reads `<` and prints `>`:\n\n" + lines)
        .collect(Collectors.joining());
  }
}
