package dev.birdie.course.settings;

import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import dev.birdie.files.TextFile;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens TOML files, and quotes text for them. */
public final class Toml {
  private static final int MAX_MIB = 1;

  private Toml() {}

  public static Document open(Path file) {
    return of(TextFile.text(file, MAX_MIB), file.toString());
  }

  /** A text that messages call by the name. */
  public static Document of(String text, String name) {
    return new Document(new TomlFactory(), text, name);
  }

  /** The text as a TOML string. */
  public static String quote(String text) {
    Matcher controls = Pattern.compile("\\p{Cc}").matcher(text.replaceAll("[\"\\\\]", "\\\\$0"));
    return '"' + controls.replaceAll(c -> "\\\\u%04x".formatted(c.group().codePointAt(0))) + '"';
  }
}
