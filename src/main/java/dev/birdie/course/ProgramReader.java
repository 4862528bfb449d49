package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads a program from a folder, or from a file and the headers that it includes. */
final class ProgramReader {
  private static final int MAX_FILES = 1000;
  private static final int MAX_MIB = 16;
  private static final int MAX_DEPTH = 8;

  private final Path folder;
  private final UnaryOperator<Path> guard;
  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private long bytes;

  private ProgramReader(Path folder, UnaryOperator<Path> guard) {
    this.folder = folder;
    this.guard = guard;
  }

  /** The {@code guard} throws for a path that may not be read. */
  static CourseProgram read(Path path, UnaryOperator<Path> guard) {
    String name = Disk.name(path);
    if (Files.isDirectory(guard.apply(path))) {
      ProgramReader reader = new ProgramReader(path, guard);
      reader.addAllIn(path);
      return new CourseProgram(path, name, reader.language(), reader.files);
    }
    Language language = Language.of(name).orElse(Language.JAVA);
    ProgramReader reader = new ProgramReader(Disk.parent(path), guard);
    if (language == Language.JAVA) {
      reader.files.put(
          Disk.name(Disk.sibling(path, ".java")), EntryText.read(path).text().getBytes(UTF_8));
    } else {
      reader.addWithHeaders(name);
    }
    return new CourseProgram(path, MoreFiles.getNameWithoutExtension(path), language, reader.files);
  }

  /** Only those with no folder in their name, so that a source can reach nothing far from it. */
  static List<String> headersOf(byte[] source) {
    return Pattern.compile("#[ \\t]*+include[ \\t]*+[\"<]([\\w+-]++\\.(?:h|hh|hpp))[\">]")
        .matcher(new String(source, UTF_8))
        .results()
        .map(include -> include.group(1))
        .toList();
  }

  private Language language() {
    if (files.containsKey(CourseProgram.BUILD) || files.containsKey(CourseProgram.RUN)) {
      return Language.SCRIPTS;
    }
    Set<Language> languages = EnumSet.noneOf(Language.class);
    files.keySet().forEach(name -> Language.of(name).ifPresent(languages::add));
    if (languages.contains(Language.CPP)) {
      languages.remove(Language.C);
    }
    if (languages.size() != 1) {
      throw new BadInputException(
          folder
              + " must hold sources in one of Java, C++, C and Python. Give it those, or a build or run script.");
    }
    return Iterables.getOnlyElement(languages);
  }

  private void addAllIn(Path inner) {
    for (Path child : Disk.list(inner).values()) {
      Path name = folder.relativize(child);
      if (!Files.isDirectory(child) || name.getNameCount() == MAX_DEPTH) {
        add(name.toString());
      } else if (!child.endsWith("__pycache__")) {
        addAllIn(Disk.refuseLink(child));
      }
    }
  }

  private void addWithHeaders(String name) {
    for (String header : headersOf(add(name))) {
      if (!files.containsKey(header) && Files.exists(folder.resolve(header))) {
        addWithHeaders(header);
      }
    }
  }

  private byte[] add(String name) {
    Path file = guard.apply(folder.resolve(name));
    try {
      bytes += Files.size(file);
      if (files.size() == MAX_FILES || bytes > MAX_MIB << 20 || !Files.isRegularFile(file)) {
        throw new BadInputException(
            "%s does not fit in a program, which holds up to %s ordinary files and %s MiB, %s folders deep. Remove what it does not need."
                .formatted(file, MAX_FILES, MAX_MIB, MAX_DEPTH));
      }
      byte[] content = Files.readAllBytes(file);
      // A shell takes a CR for part of a word; compilers do not.
      boolean isScript = name.matches("build|run|.*\\.(sh|py3?|ctd)") && Utf8.isWellFormed(content);
      byte[] clean = isScript ? TextFile.normalise(content, file.toString()) : content;
      files.put(name, clean);
      return clean;
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
  }
}
