package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.birdie.source.EntryText;
import dev.birdie.source.JavaFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;

/**
 * One of a puzzle's own programs, as it was when it was read.
 *
 * @param path its file or folder
 * @param name that of its path, without an extension
 * @param files all that it is built from, by their paths in its folder
 */
public record CourseProgram(
    Path path, String name, Language language, SortedMap<String, byte[]> files) {
  public static final String BUILD = "build";
  public static final String RUN = "run";

  /** The names of the files in its own language. */
  public List<String> sources() {
    return files.keySet().stream().filter(language::owns).toList();
  }

  /** Its sources as one text. */
  public EntryText text() {
    Map<String, String> texts = new LinkedHashMap<>();
    sources().forEach(source -> texts.put(source, textOf(source)));
    return EntryText.of(JavaFiles.join(texts));
  }

  /** Only those with no folder in their name, so that a source can reach nothing far from it. */
  public static List<String> headersOf(byte[] source) {
    return Pattern.compile("#[ \\t]*+include[ \\t]*+[\"<]([\\w+-]++\\.(?:h|hh|hpp))[\">]")
        .matcher(new String(source, UTF_8))
        .results()
        .map(include -> include.group(1))
        .toList();
  }

  public String textOf(String file) {
    return new String(requireNonNull(files.get(file)), UTF_8);
  }

  public boolean includesTestlib() {
    return files.values().stream().anyMatch(file -> headersOf(file).contains("testlib.h"));
  }

  /** The SHA-256 of all its files and their names, in hex. */
  public String digest() {
    Hasher hasher = Hashing.sha256().newHasher();
    files.forEach(
        (file, content) ->
            hasher
                .putString(file, UTF_8)
                .putByte((byte) 0)
                .putInt(content.length)
                .putBytes(content));
    return hasher.hash().toString();
  }
}
