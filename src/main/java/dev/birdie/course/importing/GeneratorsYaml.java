package dev.birdie.course.importing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.birdie.source.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The group settings in BAPCtools' recipe for a package's data. A clone has only the samples, and
 * not the generated files that say how they are judged.
 */
record GeneratorsYaml(PackageFiles files) {
  static final String FILE = "generators/generators.yaml";

  private static final List<String> KEYS = List.of("test_group.yaml", "testdata.yaml");

  /**
   * The YAML of each, by its path from {@code data}. A numbered group exists only once it is
   * generated.
   */
  Map<String, String> groups() {
    Map<String, String> groups = new TreeMap<>();
    try {
      if (files.hasSound(FILE) && KEYS.stream().anyMatch(files.text(FILE)::contains)) {
        add("", files.yaml(FILE, UnaryOperator.identity()).as(Map.class), groups);
      }
    } catch (BadInputException | JsonProcessingException e) {
      files
          .notes()
          .add(
              "The group settings in "
                  + FILE
                  + " cannot be read, so run `bt generate` before you import: "
                  + e.getMessage());
    }
    return groups;
  }

  private static void add(String path, Map<?, ?> folder, Map<String, String> groups)
      throws JsonProcessingException {
    for (String key : KEYS) {
      if (folder.get(key) instanceof Map<?, ?> settings) {
        groups.put(path, new YAMLMapper().writeValueAsString(settings));
      }
    }
    if (folder.get("data") instanceof Map<?, ?> children) {
      for (Map.Entry<?, ?> child : children.entrySet()) {
        if (child.getValue() instanceof Map<?, ?> inner) {
          add((path.isEmpty() ? "" : path + "/") + child.getKey(), inner, groups);
        }
      }
    }
  }
}
