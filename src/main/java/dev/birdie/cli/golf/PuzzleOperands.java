package dev.birdie.cli.golf;

import static java.util.Objects.requireNonNull;

import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.LooseOptions;
import dev.birdie.course.Puzzle;
import dev.birdie.course.loose.TestSet;
import dev.birdie.judge.Judge;
import dev.birdie.source.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command's operands, and the one place where they and the options choose a puzzle. */
final class PuzzleOperands {
  @Parameters(
      paramLabel = "[<puzzle>] <file>",
      hideParamSyntax = true,
      description =
          "The puzzle, unless --tests or --reference stands for it; then the entry's source file, or - for stdin.")
  private List<String> operands = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "PATH",
      description =
          "In place of a puzzle: a text file of cases, - for one on stdin, a folder or a zip.")
  private @Nullable Path tests;

  @Mixin private LooseOptions options = new LooseOptions();

  @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  private @Nullable TestSet read;
  private @Nullable Judge loose;

  /** Whether options stand for the puzzle. */
  boolean isLoose() {
    return tests != null || options.reference().isPresent();
  }

  /** Whether nothing but one operand could name a puzzle. */
  boolean isFileAlone() {
    return !isLoose() && operands.size() == 1;
  }

  LooseOptions options() {
    return options;
  }

  /** The course's puzzle that is named, unless options stand for one. */
  Optional<String> name() {
    return isLoose() ? Optional.empty() : operands.stream().findFirst();
  }

  /** The last operand, where there is {@link #isFileAlone no puzzle}. */
  Path fileAlone(Context context) {
    return context.path(operands.get(0));
  }

  /**
   * Up to so many entries' files; only a course's puzzle has entries of its own to fall back on.
   */
  List<Path> files(Context context, int most) {
    int first = isLoose() ? 0 : 1;
    if (operands.isEmpty() || operands.size() - first > most) {
      throw misuse();
    }
    List<String> files = operands.subList(first, operands.size());
    if (readsStdin() && files.contains("-")) {
      throw new UsageException(
          "The tests and the entry cannot both be on stdin. Put one in a file.");
    }
    return files.stream().map(context::path).toList();
  }

  Path file(Context context) {
    return files(context, 1).stream().findFirst().orElseThrow(this::misuse);
  }

  boolean readsStdin() {
    return tests != null && tests.toString().equals("-");
  }

  /** The judge as the files are now: the same one, until any of them changes. */
  synchronized Judge judge(Context context) {
    if (!isLoose()) {
      if (!options.words().isEmpty()) {
        throw new UsageException(
            options.words().get(0)
                + " goes with --tests or --reference. A puzzle has its own settings and programs.");
      }
      return context.judge(name().orElseThrow(this::misuse));
    }
    boolean isPipe =
        tests != null
            && (readsStdin()
                || !Files.isRegularFile(tests) && Files.exists(tests) && !Files.isDirectory(tests));
    TestSet now =
        tests == null
            ? TestSet.none(options.reference().orElseThrow())
            : read != null && isPipe ? read : TestSet.read(tests, context.terminal().in());
    read = now;
    Puzzle puzzle = options.with(now).puzzle();
    if (loose == null || !loose.puzzle().fingerprint().equals(puzzle.fingerprint())) {
      now.reading().forEach(context::remark);
      loose = new Judge(context.workspace().engine(), puzzle);
    }
    return loose;
  }

  /** As {@link #judge}, for a command that works on the entry's own code. */
  Judge judgeOnStreams(Context context) {
    Judge judge = judge(context);
    if (judge.puzzle().settings().files().areUsed()) {
      throw new UsageException(
          "`birdie "
              + requireNonNull(command).name()
              + "` does not take a program on named files. Change it to use stdin and stdout.");
    }
    return judge;
  }

  /** The operands and these options, as they would be typed. */
  List<String> words() {
    List<String> words = new ArrayList<>(operands);
    if (tests != null) {
      words.add("--tests=" + tests);
    }
    words.addAll(options.words());
    return words;
  }

  private UsageException misuse() {
    String name = requireNonNull(command).name();
    return new UsageException(
        "Use "
            + (name.equals("run") ? "`birdie run <file>`, " : "")
            + "`birdie "
            + name
            + " <puzzle> <file>`, or `birdie "
            + name
            + " --tests PATH <file>`.");
  }
}
