package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.io.MoreFiles;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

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

  private Language language() {
    return Language.ofFolder(files.keySet())
        .orElseThrow(
            () ->
                new BadInputException(
                    folder
                        + " must hold sources in one of Java, C++, C and Python. Give it those, or a build or run script."));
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
    for (String header : CourseProgram.headersOf(add(name))) {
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
