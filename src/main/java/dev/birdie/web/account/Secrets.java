package dev.birdie.web.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.birdie.course.Course;
import dev.birdie.files.Disk;
import dev.birdie.source.BrokenCourseException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Makes secrets, and the files that only the course's host may read. */
public final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Secrets() {}

  /** 256 random bits, in hex. */
  public static String fresh() {
    byte[] bits = new byte[32];
    RANDOM.nextBytes(bits);
    return HexFormat.of().formatHex(bits);
  }

  /** Compares in a time that does not tell how much of a guess was right. */
  public static boolean same(String secret, String guess) {
    return MessageDigest.isEqual(guess.getBytes(UTF_8), secret.getBytes(UTF_8));
  }

  /** Gives the course a salt for its seeds, unless it has one. */
  public static void createSalt(Course course) {
    createOnce(course.seedSaltFile(), fresh() + "\n");
  }

  /** Creates a private file in the state folder, whole or not at all, unless it is there. */
  static void createOnce(Path file, String content) {
    if (Files.isSymbolicLink(file)) {
      throw new BrokenCourseException(file + " is a symbolic link. Replace it with a copy.");
    }
    if (Files.exists(file)) {
      return;
    }
    try {
      Path folder = Files.createDirectories(requireNonNull(file.getParent()));
      if (Files.notExists(folder.resolve(".gitignore"), LinkOption.NOFOLLOW_LINKS)) {
        Files.writeString(folder.resolve(".gitignore"), "*\n");
      }
      // Only its owner can read a temporary file, and a link never replaces another file.
      Path draft = Files.createTempFile(folder, "secret", ".tmp");
      try {
        Files.writeString(draft, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.createLink(file, draft);
      } catch (FileAlreadyExistsException madeMeanwhile) {
        // The other process's file stands.
      } finally {
        Files.delete(draft);
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }
}
