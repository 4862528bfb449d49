package dev.birdie.course.loose;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import dev.birdie.course.Group;
import dev.birdie.course.TestCase;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.UsageException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads the cases in a zip into memory, so that nothing is unpacked and nothing stays open. */
final class TestZip {
  private final Path origin;
  private final ZipFile zip;
  private int room = TextFile.MAX_MIB << 20;

  private TestZip(Path origin, ZipFile zip) {
    this.origin = origin;
    this.zip = zip;
  }

  /** The zip that a path names, or leads into. */
  static Optional<Path> holding(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent)
        .filter(
            each ->
                Ascii.toLowerCase(Disk.name(each)).endsWith(".zip") && Files.isRegularFile(each))
        .findFirst();
  }

  static TestSet read(Path file, Path origin) throws IOException {
    String inside = file.equals(origin) ? "" : file.relativize(origin) + "/";
    // Old archives do not mark their names' encoding, and Latin-1 reads any.
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      return new TestZip(origin, zip).under(inside);
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw new UsageException(
          file + " is not a sound zip file: " + e.getMessage() + ". Get a new copy.", e);
    }
  }

  private TestSet under(String inside) throws IOException {
    Map<String, ZipEntry> files = new LinkedHashMap<>();
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String name = entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
      if (name.startsWith("/") || ("/" + name + "/").contains("/../")) {
        throw new ZipException("the path " + name + " leads outside it");
      }
      if (!name.endsWith("/")
          && name.startsWith(inside)
          && !Pairing.NOT_CASES.matcher(name).matches()
          && files.put(name.substring(inside.length()), entry) != null) {
        throw new ZipException("it has two files called " + name);
      }
    }
    Pairing pairing = Pairing.of(origin, files.keySet());
    List<TestCase> cases = new ArrayList<>();
    for (Pairing.PairedFiles each : pairing.pairs()) {
      cases.add(
          TestCase.official(
              Group.OFFICIAL + "/" + each.label(),
              text(requireNonNull(files.get(each.input()))),
              text(requireNonNull(files.get(each.answer())))));
    }
    return TestSet.ofFiles(origin, cases, pairing);
  }

  /** Reads no more than the entry's stated size, and checks that against its checksum. */
  private byte[] text(ZipEntry entry) throws IOException {
    if (entry.getSize() > room) {
      throw new UsageException(
          origin + " unpacks to over " + TextFile.MAX_MIB + " MiB. Unzip it, and name the folder.");
    }
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = in.readNBytes((int) entry.getSize());
      if (Hashing.crc32().hashBytes(bytes).padToLong() != entry.getCrc()) {
        throw new ZipException(entry.getName() + " is damaged");
      }
      room -= bytes.length;
      return TextFile.normalise(bytes, entry.getName() + " in " + origin);
    }
  }
}
