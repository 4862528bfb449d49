package dev.birdie.course.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.base.Utf8;
import com.google.common.collect.Iterables;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Language;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.files.Disk;
import dev.birdie.source.JavaFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A submission or a validator in a package: one file, or a folder of them.
 *
 * @param sources the first is where a Java program starts
 */
record PackageProgram(String path, List<String> sources) {
  private static final Pattern NOT_CODE =
      Pattern.compile("(?i).*(\\.md|\\.pyc|/(readme|licen[cs]e)(\\.txt)?)");
  private static final Pattern HEADER = Pattern.compile(".*\\.(h|hh|hpp)");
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
    List<String> headers = programs.keySet().stream().filter(HEADER.asMatchPredicate()).toList();
    headers.forEach(programs::remove);
    return programs.entrySet().stream()
        .map(
            program ->
                program.getValue().contains(program.getKey())
                    ? withHeaders(files, program.getKey(), headers)
                    : new PackageProgram(program.getKey(), program.getValue()))
        .toList();
  }

  /** A file, with those of the others beside it that it includes. */
  static PackageProgram withHeaders(PackageFiles files, String file, List<String> others) {
    List<String> sources = new ArrayList<>(List.of(file));
    boolean isC = Language.CPP.owns(file) || Language.C.owns(file);
    for (int i = 0; isC && !others.isEmpty() && i < sources.size(); i++) {
      byte[] source = files.hasSound(sources.get(i)) ? files.bytes(sources.get(i)) : new byte[0];
      for (String header : CourseProgram.headersOf(source)) {
        String beside = file.substring(0, file.lastIndexOf('/') + 1) + header;
        if (others.contains(beside) && !sources.contains(beside)) {
          sources.add(beside);
        }
      }
    }
    return new PackageProgram(file, sources);
  }

  /** The file's name without its extension, or the folder's name. */
  String name() {
    String last = path.substring(path.lastIndexOf('/') + 1);
    return sources.contains(path) || last.endsWith(".java")
        ? last.replaceFirst("\\.[^.]*$", "")
        : last;
  }

  /** The same, with the file of this Java class first. */
  PackageProgram startingAt(String mainClass) {
    String file = "/" + mainClass.substring(mainClass.lastIndexOf('.') + 1) + ".java";
    return new PackageProgram(
        path, sources.stream().sorted(Comparator.comparing(each -> !each.endsWith(file))).toList());
  }

  /**
   * This validator without its build and run scripts, if all they do is call javac and java. Birdie
   * then runs it as it runs any Java, which is much faster.
   *
   * @param ending a pattern for what else may follow the call of java
   */
  PackageProgram withoutPlainScripts(PackageFiles files, String ending) {
    List<String> code = new ArrayList<>(sources);
    List<String> scripts =
        List.of(path + "/" + CourseProgram.BUILD, path + "/" + CourseProgram.RUN);
    code.removeAll(scripts);
    if (!sources.contains(scripts.get(1))
        || code.isEmpty()
        || !code.stream().allMatch(Language.JAVA::owns)) {
      return this;
    }
    List<String> commands =
        scripts.stream()
            .filter(files::has)
            .flatMap(script -> files.text(script).lines())
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.matches("set -eu?"))
            .filter(line -> !line.matches("(exec )?javac [\\w .*-]+"))
            .toList();
    boolean isOne = commands.size() == 1 && commands.get(0).length() < LONGEST_COMMAND;
    String options = "( -(cp|classpath) " + FOLDER + "| -X[\\w:+=-]+| -ea)*";
    Matcher run =
        Pattern.compile("(exec )?java" + options + " (?<main>\\w[\\w.]*) \"\\$@\"" + ending)
            .matcher(isOne ? commands.get(0) : "");
    return run.matches() ? new PackageProgram(path, code).startingAt(run.group("main")) : this;
  }

  /** Empty if Birdie has no way to run it. */
  Optional<Language> language(PackageFiles files) {
    if (isShellScript()) {
      return Optional.of(Language.SCRIPTS);
    }
    Predicate<String> isForeign =
        file ->
            file.matches(".*\\.(kt|scala)")
                || Language.PYTHON.owns(file)
                    && files.hasSound(file)
                    && new String(files.bytes(file), ISO_8859_1).matches("#![^\\n]*python2(?s).*");
    return Language.ofFolder(sources.stream().map(inner()).toList())
        .filter(language -> language == Language.SCRIPTS || sources.stream().noneMatch(isForeign));
  }

  /** Its Java files as one text. */
  String javaText(PackageFiles files, UnaryOperator<String> constants) {
    UnaryOperator<String> inner = inner();
    Map<String, String> texts = new LinkedHashMap<>();
    for (String file : sources) {
      if (Language.JAVA.owns(file)) {
        texts.put(inner.apply(file), constants.apply(files.text(file)));
      }
    }
    if (texts.values().stream().allMatch(String::isBlank)) {
      throw files.error(path, "is empty. Remove it.");
    }
    return JavaFiles.join(texts);
  }

  /**
   * Writes it as a folder at the target, or as a file with an extension added. Nothing is written
   * unless all of it can be read.
   */
  Path copyTo(
      StagedPuzzle staged, Path target, PackageFiles files, UnaryOperator<String> constants) {
    if (language(files).equals(Optional.of(Language.JAVA))) {
      Path file = target.resolveSibling(Disk.name(target) + ".java");
      staged.write(file, javaText(files, constants));
      return file;
    }
    if (isShellScript()) {
      String script = constants.apply(files.text(sources.get(0)));
      staged.write(
          target.resolve(CourseProgram.RUN),
          (script.startsWith("#!") ? "" : "#!/bin/sh\n") + script);
      return target;
    }
    UnaryOperator<String> inner = inner();
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (String file : sources) {
      byte[] bytes = files.bytes(file);
      contents.put(
          inner.apply(file),
          Utf8.isWellFormed(bytes)
              ? constants.apply(new String(bytes, UTF_8)).getBytes(UTF_8)
              : bytes);
    }
    String first = inner.apply(sources.get(0));
    if (contents.size() == 1 && Language.of(first).isPresent()) {
      Path file =
          target.resolveSibling(Disk.name(target) + first.substring(first.lastIndexOf('.')));
      staged.write(file, Iterables.getOnlyElement(contents.values()));
      return file;
    }
    contents.forEach((name, content) -> staged.write(target.resolve(name), content));
    return target;
  }

  private boolean isShellScript() {
    return sources.size() == 1 && sources.get(0).endsWith(".sh");
  }

  /** Gives a file's path from the innermost folder that holds them all. */
  private UnaryOperator<String> inner() {
    String shared = sources.stream().reduce(Strings::commonPrefix).orElseThrow();
    return file -> file.substring(shared.lastIndexOf('/') + 1);
  }
}
