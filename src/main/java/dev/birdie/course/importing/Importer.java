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
  private static final List<String> MANIFESTS =
      List.of(Metadata.FILE, DomjudgeFiles.INI, PolygonPackage.FILE);

  private Importer() {}

  /**
   * Imports a Kattis or Polygon package, as a folder or a zip, or a JSON file from Competitive
   * Companion. The timer is used only if a package leaves its time limit to be inferred.
   */
  public static Imported into(
      Course course, Path source, Optional<String> name, SubmissionTimer timer) {
    Path path = source.toAbsolutePath().normalize();
    String fileName = Disk.name(path);
    try {
      if (Files.isDirectory(path)) {
        PackageFiles files = new PackageFiles(path.toRealPath(), source.toString());
        return unpack(files, fileName, course, name, timer);
      }
      if (!Files.isRegularFile(path)) {
        throw new UsageException(
            source
                + " is not a file or a folder. Name a Kattis or Polygon package, or a Competitive Companion JSON file.");
      }
      if (!fileName.toLowerCase(Locale.ROOT).matches(".*\\.(zip|kpp)")) {
        return new CompanionProblem(source.toString(), TextFile.text(source, MAX_COMPANION_MIB))
            .into(course, name);
      }
      try (FileSystem zip = FileSystems.newFileSystem(path)) {
        PackageFiles files = new PackageFiles(packageIn(zip.getPath("/")), source.toString());
        return unpack(files, MoreFiles.getNameWithoutExtension(path), course, name, timer);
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

  private static Imported unpack(
      PackageFiles files,
      String fileName,
      Course course,
      Optional<String> name,
      SubmissionTimer timer) {
    if (MANIFESTS.stream().noneMatch(files::has)) {
      throw new UsageException(
          "%s is not a problem package: it has no %s or %s. Name the folder of one problem, or use check --tests for plain case files."
              .formatted(files.source(), Metadata.FILE, PolygonPackage.FILE));
    }
    if (files.has(PolygonPackage.FILE) && !files.has(Metadata.FILE)) {
      PolygonPackage polygon = new PolygonPackage(files);
      return polygon.into(course, name.orElseGet(() -> slug(polygon.shortName().orElse(fileName))));
    }
    return new KattisPackage(files).into(course, name.orElseGet(() -> slug(fileName)), timer);
  }

  /** An archive holds either the package's folder or that folder's content. */
  private static Path packageIn(Path top) {
    List<Path> packages = Disk.list(top).values().stream().filter(Importer::isPackage).toList();
    return packages.size() == 1 && !isPackage(top) ? packages.get(0) : top;
  }

  private static boolean isPackage(Path folder) {
    return MANIFESTS.stream().map(folder::resolve).anyMatch(Files::exists);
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
