package dev.birdie.exporting;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.birdie.course.CourseProgram;
import dev.birdie.files.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;

/** The folder in which a package is put together. */
record PackageFolder(Path root) {
  static final String SHELL = "#!/bin/sh\n";

  /** The nearest path that the format allows. */
  static String legal(String path) {
    return path.replaceFirst("\\.c\\+\\+$", ".cpp").replaceAll("[^\\w./-]|(?<![^/])[.-]", "_");
  }

  void write(String name, String text) {
    write(name, text.getBytes(UTF_8));
  }

  void write(String name, byte[] content) {
    Path file = root.resolve(name);
    try {
      Files.createDirectories(Disk.parent(file));
      Files.write(file, content);
      if (isScript(file)) {
        makeExecutable(file);
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }

  /** Writes nothing for an empty table. */
  void writeYaml(String name, Map<String, ?> table) {
    try {
      if (!table.isEmpty()) {
        write(
            name,
            YAMLMapper.builder()
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .build()
                .writeValueAsString(table));
      }
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The archive holds the folder, as the format asks. */
  void zipTo(Path archive) throws IOException {
    Map<String, ?> options = Map.of("create", true, "enablePosixFileAttributes", true);
    try (FileSystem zip = FileSystems.newFileSystem(archive, options);
        Stream<Path> files = Files.walk(root)) {
      for (Path file : files.sorted().toList()) {
        Path copy = Files.copy(file, zip.getPath(Disk.parent(root).relativize(file).toString()));
        if (isScript(file)) {
          makeExecutable(copy);
        }
      }
    }
  }

  private static boolean isScript(Path file) {
    return file.endsWith(CourseProgram.BUILD) || file.endsWith(CourseProgram.RUN);
  }

  private static void makeExecutable(Path file) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(PosixFilePermissions.fromString("rwxr-xr-x"));
    }
  }
}
