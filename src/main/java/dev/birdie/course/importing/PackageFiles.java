package dev.birdie.course.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import com.google.common.io.ByteStreams;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.course.settings.Document;
import dev.birdie.files.Disk;
import dev.birdie.files.NaturalOrder;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** The files of an untrusted package, by relative name: none outside it, and only so many bytes. */
final class PackageFiles {
  /** The one hidden file that counts. */
  static final String TIME_LIMIT = ".timelimit";

  /** The format's rule, with a plus for its own extension {@code .c++}. */
  private static final Pattern NAME = Pattern.compile("[a-zA-Z0-9_][a-zA-Z0-9_.+-]{0,254}");

  private static final int MAX_FILES = 100_000;
  private static final int MAX_DEPTH = 16;
  private static final int MAX_TEXT_MIB = 16;
  private static final long MAX_FILE_BYTES = (long) TextFile.MAX_MIB << 20;
  private static final long MAX_TOTAL_BYTES = 4L << 30;
  private static final int LONGEST_LINK = 512;

  private final Path root;
  private final String source;
  private final boolean zipped;
  private final Map<String, Path> files = new HashMap<>();
  private final Map<String, List<String>> folders = new HashMap<>();
  private final Set<String> badLinks = new HashSet<>();
  private final Notes notes = new Notes();
  private int visited;
  private long totalBytes;

  PackageFiles(Path root, String source) {
    this.root = root;
    this.source = source;
    this.zipped = root.getFileSystem().provider().getScheme().equals("jar");
  }

  /** What messages call the package. */
  String source() {
    return source;
  }

  /** What has been skipped or assumed so far. */
  Notes notes() {
    return notes;
  }

  /**
   * The names of the files at or under one of the package's top names, in natural order. A bad link
   * is among them, and is an error only when it is read.
   */
  List<String> under(String top) {
    return folders.computeIfAbsent(
        top,
        unused -> {
          List<String> names = new ArrayList<>();
          try {
            boolean isAllowed = NAME.matcher(top).matches() || top.equals(TIME_LIMIT);
            if (isAllowed && Files.exists(root.resolve(top), NOFOLLOW_LINKS)) {
              walk(top, root.resolve(top), 0, names);
            }
          } catch (IOException e) {
            throw Disk.cannotRead(root.resolve(top), e);
          }
          names.sort(NaturalOrder.INSTANCE);
          return names;
        });
  }

  boolean has(String name) {
    under(name.split("/", -1)[0]);
    return files.containsKey(name) || badLinks.contains(name);
  }

  /** Whether a file that is not needed can be read; if it is a bad link, that is noted. */
  boolean hasSound(String name) {
    if (has(name) && badLinks.contains(name)) {
      notes.skip(name, "a link must lead to a file of the package.");
    }
    return files.containsKey(name);
  }

  private void walk(String name, Path path, int depth, List<String> names) throws IOException {
    if (++visited > MAX_FILES || depth > MAX_DEPTH) {
      String limit = MAX_FILES + " files, " + MAX_DEPTH + " folders deep";
      throw error(name, "is past the limit of " + limit + ". Look for a link that loops.");
    }
    Path real = follow(name, path).orElse(null);
    if (real == null) {
      badLinks.add(name);
      names.add(name);
    } else if (Files.isDirectory(real)) {
      for (Map.Entry<String, Path> child : Disk.list(real).entrySet()) {
        if (NAME.matcher(child.getKey()).matches()) {
          walk(name + "/" + child.getKey(), child.getValue(), depth + 1, names);
        } else {
          notes.skip(name + "/" + child.getKey(), "the format does not allow such a name.");
        }
      }
    } else if (Files.isRegularFile(real)) {
      totalBytes += Files.size(real);
      if (Files.size(real) > MAX_FILE_BYTES || totalBytes > MAX_TOTAL_BYTES) {
        String limit = TextFile.MAX_MIB + " MiB for a file or 4 GiB for a package";
        throw error(name, "is past the limit of " + limit + ". Remove the largest cases.");
      }
      files.put(name, real);
      names.add(name);
    } else {
      throw error(name, "is not an ordinary file. Remove it.");
    }
  }

  private Optional<Path> follow(String name, Path path) throws IOException {
    Path real = path;
    for (int hops = 0; zipped && hops <= MAX_DEPTH; hops++) {
      Optional<Path> target = zippedLink(real);
      if (target.isEmpty()) {
        break;
      }
      real = hops < MAX_DEPTH ? target.get() : root.resolve(".loop");
    }
    return Optional.ofNullable(Files.exists(real) ? real.toRealPath() : null)
        .filter(file -> file.startsWith(root) && !isHidden(file, name));
  }

  /** A link must not reach into {@code .git}, which can hold credentials. */
  private boolean isHidden(Path real, String name) {
    String relative = root.relativize(real).toString().replace(File.separatorChar, '/');
    return !relative.equals(name) && (relative.startsWith(".") || relative.contains("/."));
  }

  /**
   * Java reads a zipped link as a file that holds the target's path. A package's text files end in
   * a newline, so one that does not, and that names another file, is a link.
   */
  private Optional<Path> zippedLink(Path path) throws IOException {
    if (!Files.isRegularFile(path) || Files.size(path) > LONGEST_LINK) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(path)) {
      String text = new String(in.readNBytes(LONGEST_LINK), UTF_8);
      if (!text.matches("(?!/)[\\w./-]*\\w/?")) {
        return Optional.empty();
      }
      Path target = path.resolveSibling(text).normalize();
      // A lone word is more often an answer, such as 10 beside Polygon's test of that name.
      if (text.matches("[\\w-]+")
          && (!isExecutable(path) || text.matches("\\d+") && !Files.isDirectory(target))) {
        return Optional.empty();
      }
      return Files.exists(target) || text.startsWith("../")
          ? Optional.of(target)
          : Optional.empty();
    }
  }

  /** Every link is, and that is all of an entry's mode that Java tells. */
  private static boolean isExecutable(Path zipped) throws IOException {
    return Files.getAttribute(zipped, "zip:permissions") instanceof Set<?> mode
        && mode.contains(PosixFilePermission.OWNER_EXECUTE);
  }

  long size(String name) {
    try {
      return Files.size(path(name));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  String text(String name) {
    return new String(TextFile.normalise(bytes(name), label(name)), UTF_8);
  }

  byte[] bytes(String name) {
    if (size(name) > MAX_TEXT_MIB << 20) {
      throw error(name, "is over the limit of " + MAX_TEXT_MIB + " MiB. Make it smaller.");
    }
    try {
      ByteArrayOutputStream content = new ByteArrayOutputStream();
      transfer(name, content);
      return content.toByteArray();
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** The file's mapping, after {@code prepare} has been applied to its text; empty if absent. */
  Document yaml(String name, UnaryOperator<String> prepare) {
    String text = has(name) ? prepare.apply(text(name)) : "";
    YAMLFactory format = new YAMLFactory();
    Document yaml = new Document(format, text, label(name));
    // Reports bad syntax, with its line, before the search below can meet it.
    yaml.as(Map.class);
    try (YAMLParser parser = format.createParser(text)) {
      while (parser.nextToken() != null) {
        // The parser would hand over the alias's name in place of its value.
        if (parser.isCurrentAlias()) {
          throw error(name, "uses the YAML alias *" + parser.getText() + ". Write its value out.");
        }
      }
    } catch (IOException e) {
      throw unreadable(name, e);
    }
    return yaml;
  }

  void copy(String name, StagedPuzzle staged, Path target) {
    try (OutputStream out = staged.open(target)) {
      transfer(name, out);
    } catch (IOException e) {
      throw new UsageException(
          "%s cannot be copied: %s. Check that the package is whole, and that the course is writable and has space."
              .formatted(label(name), e.getMessage()),
          e);
    }
  }

  /** Copies a file that must be UTF-8, without holding it in memory. */
  void copyText(String name, StagedPuzzle staged, Path target) {
    copy(name, staged, target);
    try (Reader reader = Files.newBufferedReader(target)) {
      reader.transferTo(Writer.nullWriter());
    } catch (CharacterCodingException e) {
      throw error(name, "is not UTF-8 text. Save it as UTF-8.");
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** The zip file system checks neither the size nor the checksum that an archive states. */
  private void transfer(String name, OutputStream out) throws IOException {
    Path file = path(name);
    long size = Files.size(file);
    try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      long copied = ByteStreams.limit(in, size + 1).transferTo(out);
      if (copied != size
          || zipped
              && !Long.valueOf(in.getChecksum().getValue())
                  .equals(Files.getAttribute(file, "zip:crc"))) {
        throw error(
            name, "does not match its stated size or checksum. Get a new copy of the package.");
      }
    }
  }

  private Path path(String name) {
    if (!has(name)) {
      throw error(name, "is missing. Check that the package is whole.");
    }
    Path file = files.get(name);
    if (file == null) {
      throw error(
          name, "is a link that does not lead to a file of the package. Replace it with a copy.");
    }
    return file;
  }

  private BadInputException unreadable(String name, IOException cause) {
    return error(
        name,
        "cannot be read: "
            + cause.getMessage()
            + ". Check that the package is whole and readable.");
  }

  BadInputException error(String name, String problem) {
    return new UsageException(label(name) + " " + problem);
  }

  BadInputException unsupported(String feature) {
    return Importer.unsupported(source, feature);
  }

  private String label(String name) {
    return source + "/" + name;
  }
}
