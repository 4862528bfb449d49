package dev.birdie.course.importing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A submission or a validator in a Kattis package: one file, or a folder of them. */
record PackageProgram(String path, List<String> sources) {
  private static final Pattern NOT_CODE =
      Pattern.compile("(?i).*(\\.md|/(readme|licen[cs]e)(\\.txt)?)");

  private static final int LONGEST_COMMAND = 500;

  /** How a script names its own folder. */
  private static final String FOLDER = "(\\.|\"?\\$\\(dirname \"?\\$0\"?\\)\"?)";

  /** The programs whose paths are the given number of names long, such as 2 for {@code a/b}. */
  static List<PackageProgram> in(PackageFiles files, String top, int depth) {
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
        .map(program -> new PackageProgram(program.getKey(), program.getValue()))
        .toList();
  }

  /** This validator without its build and run scripts, if all they do is call javac and java. */
  PackageProgram withoutPlainScripts(PackageFiles files) {
    List<String> code = new ArrayList<>(sources);
    List<String> scripts = List.of(path + "/build", path + "/run");
    if (!code.removeAll(scripts) || code.size() != 1 || !sources.contains(path + "/run")) {
      return this;
    }
    String main = Pattern.quote(new PackageProgram(code.get(0), code).name());
    String run =
        "(exec )?java( -(cp|classpath) " + FOLDER + "| -X\\w+| -ea)* " + main + " \"\\$@\"";
    List<String> commands =
        scripts.stream()
            .filter(files::has)
            .flatMap(script -> files.text(script).lines())
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.matches("set -eu?"))
            .toList();
    List<String> others =
        commands.stream().filter(line -> !line.matches("(exec )?javac [\\w .*-]+")).toList();
    return others.size() == 1
            && others.get(0).length() < LONGEST_COMMAND
            && others.get(0).matches(run)
        ? new PackageProgram(path, code)
        : this;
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
