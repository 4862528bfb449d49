package dev.birdie.course.settings;

import java.util.Optional;

/**
 * The files that take the place of a program's stdin and stdout; an empty name leaves the stream.
 */
public record NamedFiles(String input, String output) {
  static final NamedFiles NONE = new NamedFiles("", "");

  /** A name is written into Java source, so it has nothing to escape. */
  static String checked(Document toml, String key, Optional<String> name) {
    if (name.isPresent() && !name.get().matches("\\w[\\w.-]{0,99}")) {
      throw toml.error(key, "must be a plain file name, such as milk.in.");
    }
    return name.orElse("");
  }

  public boolean areUsed() {
    return !equals(NONE);
  }
}
