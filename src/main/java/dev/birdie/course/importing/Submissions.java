package dev.birdie.course.importing;

import dev.birdie.course.Language;
import dev.birdie.course.Role;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.course.importing.PackageSubmission.Prospect;
import dev.birdie.course.settings.Expectation;
import dev.birdie.source.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Sorts a package's submissions into the reference, the entries and the known-wrong entries. */
final class Submissions {
  static final String NOT_JAVA = "entries are Java.";

  /** The languages of a reference, best first: only Java can be mutated and traced. */
  private static final List<Language> LANGUAGES =
      List.of(Language.JAVA, Language.CPP, Language.C, Language.PYTHON);

  private final PackageFiles files;
  private final StagedPuzzle staged;
  private final UnaryOperator<String> constants;
  private final Map<Path, PackageSubmission> copies = new LinkedHashMap<>();
  private final FileNames golfers = new FileNames();
  private final FileNames wrongNames = new FileNames();
  private final List<String> tables = new ArrayList<>();
  private boolean hasReference;
  private int entries;
  private int wrongEntries;

  Submissions(PackageFiles files, StagedPuzzle staged, UnaryOperator<String> constants) {
    this.files = files;
    this.staged = staged;
    this.constants = constants;
  }

  void copy(List<PackageSubmission> all) {
    Map<PackageSubmission, Integer> ranks = new LinkedHashMap<>();
    all.forEach(submission -> ranks.put(submission, rank(submission)));
    for (PackageSubmission submission :
        all.stream().sorted(Comparator.comparing(ranks::get)).toList()) {
      try {
        copy(submission)
            .ifPresent(reason -> files.notes().skip(submission.program().path(), reason));
      } catch (BadInputException notSource) {
        files.notes().skip(submission.program().path(), String.valueOf(notSource.getMessage()));
      }
    }
    if (!tables.isEmpty()) {
      staged.write(staged.directory().resolve(Expectation.FILE), String.join("\n", tables));
    }
    if (!hasReference) {
      files
          .notes()
          .add(
              "No accepted submission is in Java, C++, C or Python 3, so the puzzle has no reference. Add Solver.java to get one.");
    }
  }

  /** Java first; then the model solution, and a single file before a folder. */
  private int rank(PackageSubmission submission) {
    int language = submission.program().language(files).map(LANGUAGES::indexOf).orElse(-1);
    int size = submission.program().sources().size() > 1 ? 1 : 0;
    return (language == 0 ? 0 : 100) + (submission.isModel() ? 0 : 10) + 2 * language + size;
  }

  /** Returns why not, if it is left out. */
  private Optional<String> copy(PackageSubmission submission) {
    PackageProgram program = submission.program();
    Optional<Language> language = program.language(files).filter(LANGUAGES::contains);
    Path target;
    if (submission.prospect() == Prospect.PASSES && !hasReference && language.isPresent()) {
      target = copyTo(staged.directory().resolve(Role.SOLVER.baseName()), program);
      hasReference = true;
    } else if (!language.equals(Optional.of(Language.JAVA))) {
      return Optional.of(NOT_JAVA);
    } else if (submission.prospect() == Prospect.PASSES) {
      target = copyTo(staged.entryDirectory().resolve(golfers.claim(program.name())), program);
      entries++;
    } else if (submission.prospect() == Prospect.FAILS) {
      String name = "wrong/" + wrongNames.claim(submission.kind() + "-" + program.name());
      target = copyTo(staged.directory().resolve(name), program);
      submission.demands().forEach(demand -> tables.add(demand.of(name + ".java").toToml()));
      wrongEntries++;
    } else {
      return Optional.of("the package requires neither a pass nor a failure.");
    }
    copies.put(target, submission);
    return Optional.empty();
  }

  private Path copyTo(Path target, PackageProgram program) {
    return program.copyTo(staged, target, files, constants);
  }

  /** Those that were kept, by where they now are. */
  Map<Path, PackageSubmission> copies() {
    return copies;
  }

  Imported summary(String puzzle, int cases) {
    return new Imported(puzzle, cases, entries, wrongEntries, files.notes().toList());
  }
}
