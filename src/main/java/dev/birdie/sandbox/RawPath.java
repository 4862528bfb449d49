package dev.birdie.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Pointer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A path as the kernel takes it, which may be in no encoding.
 *
 * @param text one character for each byte
 */
record RawPath(String text) {
  /** PATH_MAX, which counts the final NUL. */
  static final int MAX_BYTES = 4096;

  static final RawPath ROOT = new RawPath("/");
  static final long AT_FDCWD = -100;

  static RawPath of(Path path) {
    byte[] bytes = path.toAbsolutePath().toString().getBytes(Arena.FILE_NAMES);
    return new RawPath(new String(bytes, ISO_8859_1));
  }

  static RawPath at(long address, int length) {
    return new RawPath(new String(new Pointer(address).getByteArray(0, length), ISO_8859_1));
  }

  long in(Arena arena) {
    return arena.string(text.getBytes(ISO_8859_1));
  }

  boolean isAbsolute() {
    return text.startsWith("/");
  }

  /** All that lies between slashes, empty names included. */
  List<String> names() {
    return Arrays.asList(text.split("/", -1));
  }

  RawPath resolve(String name) {
    return new RawPath(text.endsWith("/") ? text + name : text + "/" + name);
  }

  /** The root is its own parent. */
  RawPath parent() {
    int slash = text.lastIndexOf('/');
    return slash <= 0 ? ROOT : new RawPath(text.substring(0, slash));
  }

  /** Where this link points; an empty path asks about the descriptor itself. */
  Optional<RawPath> linkTarget(long descriptor) {
    try (Arena arena = new Arena()) {
      long target = arena.allocate(MAX_BYTES);
      int length = Libc.call("readlinkat", descriptor, in(arena), target, MAX_BYTES);
      return length < 0 ? Optional.empty() : Optional.of(at(target, length));
    }
  }
}
