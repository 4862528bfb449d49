package dev.birdie.course.importing;

import dev.birdie.course.Draft;
import dev.birdie.course.Role;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Sorts a package's submissions into the reference, the entries and the known-wrong entries. */
final class Submissions {
  private record JavaSubmission(PackageProgram program, String text) {}

  private final List<JavaSubmission> accepted = new ArrayList<>();
  private final List<JavaSubmission> wrong = new ArrayList<>();

  Submissions(PackageFiles files, Metadata metadata) {
    Expectations expectations = new Expectations(files);
    for (PackageProgram program : PackageProgram.in(files, "submissions", 3)) {
      Optional<String> obstacle = program.obstacle().or(() -> expectations.obstacle(program));
      Expectations.Expected expected = expectations.expected(program);
      if (obstacle.isPresent() || expected == Expectations.Expected.UNSTATED) {
        files.skip(
            program.path(),
            "it is " + obstacle.orElse("required neither to pass nor to fail") + ".");
        continue;
      }
      try {
        JavaSubmission source = new JavaSubmission(program, program.source(files, metadata));
        (expected == Expectations.Expected.PASSES ? accepted : wrong).add(source);
      } catch (BadInputException notSource) {
        files.skip(program.path(), String.valueOf(notSource.getMessage()));
      }
    }
    accepted.sort(Comparator.comparing(source -> !expectations.isModel(source.program())));
    if (accepted.isEmpty()) {
      files.note(
          "No accepted submission is one Java file, so the puzzle has no reference. Add Solver.java to get one.");
    }
  }

  int entries() {
    return Math.max(0, accepted.size() - 1);
  }

  int wrongEntries() {
    return wrong.size();
  }

  void copyTo(Draft draft) {
    Set<String> golfers = new HashSet<>();
    for (int i = 0; i < accepted.size(); i++) {
      JavaSubmission source = accepted.get(i);
      draft.write(
          i == 0
              ? draft.directory().resolve(Role.SOLVER.fileName())
              : draft.entryDirectory().resolve(fileName(source.program().name(), golfers)),
          source.text());
    }
    Set<String> names = new HashSet<>();
    for (JavaSubmission source : wrong) {
      String name = source.program().path().split("/")[1] + "-" + source.program().name();
      draft.write(draft.directory().resolve("wrong").resolve(fileName(name, names)), source.text());
    }
  }

  /** Names stay distinct on file systems that ignore case. */
  private static String fileName(String wanted, Set<String> taken) {
    String base = wanted.substring(0, Math.min(wanted.length(), 100));
    String name = base;
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = base + "-" + number;
    }
    return name + ".java";
  }
}
