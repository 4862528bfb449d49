package dev.birdie.course.importing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A submission or a validator in a Kattis package: one file, or a folder of them. */
record Program(String path, List<String> sources) {
  private static final Pattern NOT_CODE =
      Pattern.compile("(?i).*(\\.md|/(readme|licen[cs]e)(\\.txt)?)");

  /** The programs whose paths are the given number of names long, such as 2 for {@code a/b}. */
  static List<Program> in(PackageFiles files, String top, int depth) {
    Map<String, List<String>> programs = new LinkedHashMap<>();
    for (String file : files.under(top)) {
      List<String> names = List.of(file.split("/"));
      if (names.size() >= depth && !NOT_CODE.matcher(file).matches()) {
        programs
            .computeIfAbsent(String.join("/", names.subList(0, depth)), unused -> new ArrayList<>())
            .add(file);
      }
    }
    return programs.entrySet().stream()
        .map(program -> new Program(program.getKey(), program.getValue()))
        .toList();
  }

  /** The file's name without its extension, or the folder's name. */
  String name() {
    return path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.java$", "");
  }

  /** Why Birdie cannot run it, as words that can follow "it is". */
  Optional<String> obstacle() {
    if (sources.stream().noneMatch(file -> file.endsWith(".java"))) {
      return Optional.of("in another language than Java");
    }
    return sources.size() > 1 ? Optional.of("made of several files") : Optional.empty();
  }

  /** The one Java file, with the package's constants filled in. */
  String source(PackageFiles files, Metadata metadata) {
    String file = sources.get(0);
    String text = metadata.withConstants(files.text(file));
    if (text.isBlank()) {
      throw files.error(file, "is empty. Remove it.");
    }
    return text;
  }
}
