package dev.birdie.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Source as it is counted, stored and compiled: no byte order mark, CRLF or final line ends. */
public final class EntryText {
  /** Far past any puzzle's limit; it only keeps a wrong file from filling the memory. */
  private static final int MAX_FILE_BYTES = 16 << 20;

  private static final int MAX_FILES = 100;

  private final String text;

  private EntryText(String text) {
    this.text = text;
  }

  public static EntryText of(String source) {
    String unmarked = CharMatcher.is('\uFEFF').trimLeadingFrom(source);
    StringBuilder text = new StringBuilder();
    // All the CRs before an LF go, so that the stored text reads back as it was counted.
    for (String line : Splitter.on('\n').split(unmarked)) {
      text.append(CharMatcher.is('\r').trimTrailingFrom(line)).append('\n');
    }
    return new EntryText(CharMatcher.is('\n').trimTrailingFrom(text));
  }

  /** Reads a file, or all the Java in a folder. */
  public static EntryText read(Path file) {
    if (Files.isDirectory(file)) {
      return readFolder(file);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    } catch (NoSuchFileException e) {
      throw new UsageException(file + " does not exist. Check the path.", e);
    } catch (AccessDeniedException e) {
      throw new UsageException(file + " cannot be read. Check its permissions.", e);
    } catch (IOException e) {
      throw new UsageException(file + " cannot be read: " + e.getMessage(), e);
    }
  }

  public static EntryText read(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new UsageException(name + " is larger than 16 MiB. Name a Java source file.");
    }
    return decode(bytes, name);
  }

  /** Decodes the content of a file that messages call {@code name}. */
  public static EntryText decode(byte[] bytes, String name) {
    EntryText decoded;
    try {
      decoded = of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      throw new UsageException(name + " is not UTF-8 text. Save it as UTF-8.", e);
    }
    if (decoded.text.isBlank()) {
      throw new UsageException(name + " is empty. Put a program, a method or a lambda in it.");
    }
    return decoded;
  }

  public String text() {
    return text;
  }

  public int bytes() {
    return text.getBytes(UTF_8).length;
  }

  public int chars() {
    return text.codePointCount(0, text.length());
  }

  /** The SHA-256 of the text, in hex. */
  public String digest() {
    return Hashing.sha256().hashString(text, UTF_8).toString();
  }

  /** The text without the semicolon that may close a lambda, which is free. */
  public EntryText withoutClosingSemicolon() {
    return new EntryText(CharMatcher.anyOf(";\r\n").trimTrailingFrom(text));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EntryText that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }

  private static EntryText readFolder(Path named) {
    Map<String, String> files = new TreeMap<>();
    long bytes = 0;
    try (Stream<Path> found = Files.walk(named.toRealPath())) {
      Path folder = named.toRealPath();
      // Editors keep old copies in hidden folders.
      Predicate<Path> isSource =
          file ->
              ("/" + folder.relativize(file)).matches("(/[^./][^/]*)+\\.java")
                  && Files.isRegularFile(file, NOFOLLOW_LINKS);
      for (Path file : found.filter(isSource).limit(MAX_FILES + 1).toList()) {
        bytes += Files.size(file);
        if (files.size() == MAX_FILES || bytes > MAX_FILE_BYTES) {
          throw new UsageException(
              named + " holds too much to be one entry. Name a Java source file.");
        }
        files.put(folder.relativize(file).toString(), read(file).text);
      }
    } catch (IOException | UncheckedIOException e) {
      throw new UsageException(named + " cannot be read: " + e.getMessage(), e);
    }
    if (files.isEmpty()) {
      throw new UsageException(named + " is a folder with no Java in it. Name a Java source file.");
    }
    return of(JavaFiles.join(files));
  }
}
