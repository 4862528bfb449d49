package dev.birdie.course;

import com.google.common.io.Files;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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

  /** The language of a folder with these files, unless it has none or several. */
  public static Optional<Language> ofFolder(Collection<String> fileNames) {
    if (fileNames.contains(CourseProgram.BUILD) || fileNames.contains(CourseProgram.RUN)) {
      return Optional.of(SCRIPTS);
    }
    Set<Language> languages = EnumSet.noneOf(Language.class);
    fileNames.forEach(name -> of(name).ifPresent(languages::add));
    if (languages.contains(CPP)) {
      languages.remove(C);
    }
    return languages.size() == 1 ? languages.stream().findFirst() : Optional.empty();
  }

  public boolean owns(String fileName) {
    return List.of(extensions).contains(Files.getFileExtension(fileName));
  }
}
