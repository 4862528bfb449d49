package dev.birdie.exporting;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.importing.Importer;
import dev.birdie.course.importing.Notes;
import dev.birdie.engine.Engine;
import dev.birdie.files.Disk;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes a puzzle as a package in version 2025-09, all or nothing. It imports what it has written,
 * and keeps only the entries that then get the verdict that they have now.
 */
public record Exporter(Engine engine, Judge judge, Entries entries) {
  public Exported to(Path named) {
    Path target = named.toAbsolutePath().normalize();
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new UsageException(
          named + " already exists. Name a new folder or zip, or delete it first.");
    }
    if (judge.puzzle().settings().files().areUsed()) {
      throw cannotCarry(judge.puzzle(), "input-file or output-file");
    }
    boolean isZip = Ascii.toLowerCase(Disk.name(target)).matches(".+\\.(zip|kpp)");
    try {
      Path stage =
          Files.createTempDirectory(Disk.makeFolder(Disk.parent(target)), ".birdie-export-");
      try {
        String name = isZip ? MoreFiles.getNameWithoutExtension(target) : Disk.name(target);
        PackageFolder folder = new PackageFolder(stage.resolve("package").resolve(name));
        Exported exported = write(folder, Course.create(stage.resolve("course")));
        Path archive = stage.resolve("package.zip");
        if (isZip) {
          folder.zipTo(archive);
        }
        Files.move(isZip ? archive : folder.root(), target);
        return exported;
      } finally {
        MoreFiles.deleteRecursively(stage, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(named, e);
    }
  }

  private Exported write(PackageFolder folder, Course trial) {
    Puzzle puzzle = judge.puzzle();
    Notes notes = new Notes();
    new ExportedMetadata(puzzle, folder).write();
    ExportedPrograms programs = new ExportedPrograms(puzzle, folder, notes);
    ExportedCases cases = new ExportedCases(puzzle, folder, programs.writeOutputValidator());
    programs.writeInputValidators();
    Stream.of(Role.GENERATOR, Role.EXPLAINER)
        .flatMap(role -> puzzle.program(role).stream())
        .forEach(
            program -> notes.skip(Disk.name(program.path()), "a package runs no such program."));
    ExportedSubmissions submissions = new ExportedSubmissions(judge, entries, folder, notes);
    int count = cases.write(generated(submissions.counterexamples(), notes));
    try {
      Importer.into(trial, folder.root(), Optional.of("trial"), (unused, program) -> Map.of());
      submissions.write(Judge.of(engine, trial, "trial"), cases::nameOf);
    } catch (BadInputException e) {
      throw new UsageException(
          puzzle.name()
              + " was not exported, since its package failed a trial import:\n"
              + e.getMessage(),
          e);
    }
    return submissions.summary(count);
  }

  /** A package has only stored cases, so it gets one draw of the others. */
  private List<TestCase> generated(List<TestCase> counterexamples, Notes notes) {
    Puzzle puzzle = judge.puzzle();
    List<TestCase> cases = new ArrayList<>(counterexamples);
    if (puzzle.generatesCases() && puzzle.settings().generatedCases() > 0) {
      List<String> inputs = judge.sample(new Sampling(puzzle.settings().generatedCases(), 0));
      cases.addAll(judge.answer(inputs, index -> "generated/" + (index + 1)));
    }
    Set<String> inputs = new HashSet<>();
    cases.removeIf(each -> !inputs.add(each.inputText()));
    if (!cases.isEmpty()) {
      notes.add(
          "A package cannot draw new inputs, so it stores %s generated cases. An entry can pass those and still fail the proving set."
              .formatted(cases.size()));
    }
    return cases;
  }

  /** The refusal of a puzzle that a package could only judge by the wrong rule. */
  static BadInputException cannotCarry(Puzzle puzzle, String feature) {
    return new UsageException(
        "%s was not exported: a Kattis package cannot carry %s. Change that in a copy of the puzzle."
            .formatted(puzzle.name(), feature));
  }
}
