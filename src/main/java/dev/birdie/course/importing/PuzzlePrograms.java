package dev.birdie.course.importing;

import dev.birdie.course.Language;
import dev.birdie.course.Programs;
import dev.birdie.course.Role;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.source.UsageException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Copies a package's checker, interactor and input validators into a puzzle. */
record PuzzlePrograms(PackageFiles files, StagedPuzzle staged, UnaryOperator<String> constants) {
  /** A verdict rests on it, so the import fails if it cannot be run. */
  void addReferee(Role role, PackageProgram program) {
    PackageProgram plain = program.withoutPlainScripts(files, "");
    if (plain.language(files).filter(language -> language != Language.CHECKTESTDATA).isEmpty()) {
      throw files.unsupported(
          "%s, which is not in Java, C++, C or Python 3 and has no build or run script"
              .formatted(program.path()));
    }
    plain.copyTo(staged, staged.directory().resolve(role.baseName()), files, constants);
  }

  /** Returns the name that each has in the puzzle, by its path in the package. */
  Map<String, String> addValidators(List<PackageProgram> validators) {
    Map<String, String> names = new TreeMap<>();
    FileNames taken = new FileNames();
    for (PackageProgram validator : validators) {
      try {
        // Birdie takes either status for a valid input.
        PackageProgram plain = validator.withoutPlainScripts(files, "( && exit 42)?");
        if (plain.language(files).isEmpty()) {
          files
              .notes()
              .skip(
                  validator.path(),
                  "a validator must be in Java, C++, C, Python 3 or checktestdata, or have a run script.");
          continue;
        }
        String name = taken.claim(plain.name());
        plain.copyTo(
            staged,
            staged.directory().resolve(Programs.VALIDATORS).resolve(name),
            files,
            constants);
        names.put(validator.path(), name);
      } catch (UsageException unreadable) {
        files.notes().skip(validator.path(), String.valueOf(unreadable.getMessage()));
      }
    }
    if (!names.isEmpty() && names.size() < validators.size()) {
      files
          .notes()
          .add(
              "Only some of the input validators are kept, so hunt may find an input that is not valid.");
    }
    return names;
  }
}
