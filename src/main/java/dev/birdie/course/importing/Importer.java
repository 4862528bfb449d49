package dev.birdie.course.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import dev.birdie.course.Course;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.ZipException;

/** Turns another judge's problem into a puzzle, all or nothing. */
public final class Importer {
  public static final int MAX_COMPANION_MIB = 16;

  private static final int LONGEST_NAME = 64;

  private Importer() {}

  /** Imports a Kattis package, as a folder or a zip, or a JSON file from Competitive Companion. */
  public static Imported into(Course course, Path source, Optional<String> name) {
    Path path = source.toAbsolutePath().normalize();
    String fileName = Disk.name(path);
    try {
      if (Files.isDirectory(path)) {
        PackageFiles files = new PackageFiles(path.toRealPath(), source.toString());
        return new KattisPackage(files).into(course, name.orElseGet(() -> slug(fileName)));
      }
      if (!Files.isRegularFile(path)) {
        throw new UsageException(
            source
                + " is not a file or a folder. Name a Kattis package or a Competitive Companion JSON file.");
      }
      if (!fileName.toLowerCase(Locale.ROOT).matches(".*\\.(zip|kpp)")) {
        return new CompanionProblem(source.toString(), TextFile.text(source, MAX_COMPANION_MIB))
            .into(course, name);
      }
      try (FileSystem zip = FileSystems.newFileSystem(path)) {
        PackageFiles files = new PackageFiles(packageIn(zip.getPath("/")), source.toString());
        String baseName = MoreFiles.getNameWithoutExtension(path);
        return new KattisPackage(files).into(course, name.orElseGet(() -> slug(baseName)));
      }
    } catch (ZipException | ProviderNotFoundException e) {
      throw new UsageException(
          source
              + " is not a sound zip file: it is damaged, or a path in it leads outside. Get a new copy.",
          e);
    } catch (IOException e) {
      throw Disk.cannotRead(source, e);
    }
  }

  /** Imports the JSON that Competitive Companion has sent. */
  public static Imported fromCompanion(Course course, byte[] json) {
    String source = "What was sent";
    return new CompanionProblem(source, new String(TextFile.normalise(json, source), UTF_8))
        .into(course, Optional.empty());
  }

  /** An archive holds either the package's folder or that folder's content. */
  private static Path packageIn(Path top) {
    List<Path> packages =
        Disk.list(top).values().stream()
            .filter(folder -> Files.exists(folder.resolve(Metadata.FILE)))
            .toList();
    return packages.size() == 1 && !Files.exists(top.resolve(Metadata.FILE))
        ? packages.get(0)
        : top;
  }

  /** A puzzle name made from any text. */
  static String slug(String text) {
    String plain = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    String dashed = plain.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String slug = Ascii.truncate(dashed, LONGEST_NAME, "").replaceAll("^-|-$", "");
    if (slug.isEmpty()) {
      throw new UsageException(
          "No puzzle name can be made from \"" + text + "\". Give the puzzle a name.");
    }
    return slug;
  }

  /** The refusal of a problem that Birdie could only judge by the wrong rule. */
  static BadInputException unsupported(String source, String feature) {
    return new UsageException(
        "%s was not imported: Birdie cannot honour %s. Judge it with another tool, or change the problem."
            .formatted(source, feature));
  }
}
