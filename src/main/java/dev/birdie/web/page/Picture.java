package dev.birdie.web.page;

import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.birdie.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * A picture in a statement.
 *
 * @param name changes with its content
 */
public record Picture(String name, String mediaType, Path file) {
  static final int MAX_MIB = 8;
  private static final Map<String, String> TYPES =
      Map.of(
          "png",
          "image/png",
          "jpg",
          "image/jpeg",
          "jpeg",
          "image/jpeg",
          "gif",
          "image/gif",
          "webp",
          "image/webp",
          "svg",
          "image/svg+xml");

  /**
   * The picture at a path from a puzzle's folder. No other file is one, and nothing outside that
   * folder.
   */
  static Optional<Picture> at(Path folder, String path) {
    try {
      Path file = folder.resolve(path).toRealPath();
      String extension = Ascii.toLowerCase(MoreFiles.getFileExtension(file));
      String type = TYPES.get(extension);
      if (type == null
          || !file.startsWith(folder.toRealPath())
          || !Files.isRegularFile(file)
          || Files.size(file) > MAX_MIB << 20) {
        return Optional.empty();
      }
      String hash = MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString().substring(0, 16);
      return Optional.of(new Picture(hash + "." + extension, type, file));
    } catch (IOException | InvalidPathException absent) {
      return Optional.empty();
    }
  }

  public byte[] content() {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
  }
}
