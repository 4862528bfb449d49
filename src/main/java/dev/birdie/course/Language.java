package dev.birdie.course;

import com.google.common.io.Files;
import java.util.List;
import java.util.Optional;

/** What one of a puzzle's programs is written in. */
public enum Language {
  JAVA("java"),
  CPP("cpp", "cc", "cxx", "c++", "C"),
  C("c"),
  PYTHON("py", "py3"),
  CHECKTESTDATA("ctd"),
  /** A folder with a {@code build} or a {@code run} script. */
  SCRIPTS;

  private final String[] extensions;

  Language(String... extensions) {
    this.extensions = extensions;
  }

  /** The language of a source file, by its name. */
  public static Optional<Language> of(String fileName) {
    for (Language language : values()) {
      if (language.owns(fileName)) {
        return Optional.of(language);
      }
    }
    return Optional.empty();
  }

  public boolean owns(String fileName) {
    return List.of(extensions).contains(Files.getFileExtension(fileName));
  }
}
