package dev.birdie.cli;

import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.SeedSalt;
import dev.birdie.rank.Ledger;
import dev.birdie.report.Json;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.report.Style;
import dev.birdie.report.Visible;
import dev.birdie.source.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one command works with: its terminal, its course, and an engine if it asks for one. */
final class Context implements AutoCloseable {
  private final Terminal terminal;
  private final Options options;
  private final Engines engines;
  private @Nullable Course course;

  Context(Terminal terminal, Options options, Engines engines) {
    this.terminal = terminal;
    this.options = options;
    this.engines = engines;
  }

  Terminal terminal() {
    return terminal;
  }

  Style style() {
    return terminal.style();
  }

  boolean wantsJson() {
    return options.json();
  }

  /** The course that was named, else the nearest, else the puzzles that ship with Birdie. */
  Course course() {
    if (course == null) {
      course = ownCourse().orElseGet(ShippedCourse::open);
    }
    return course;
  }

  Course writableCourse() {
    return ownCourse()
        .orElseThrow(
            () ->
                new UsageException(
                    "There is no course here, and the shipped puzzles are read-only. Run `birdie"
                        + " init` to make one, or name one with --course."));
  }

  /** The folder that {@code --course} names, else the current one. */
  Path courseFolder() {
    return options.course().orElse(Path.of(""));
  }

  /** The puzzle that was named, else all of them. */
  List<String> puzzles(@Nullable String named) {
    return named == null ? course().puzzleNames() : List.of(course().puzzle(named).name());
  }

  /** The common options that can change a verdict, as they would be typed. */
  List<String> optionWords() {
    List<String> words = new ArrayList<>();
    options.course().ifPresent(folder -> words.add("--course=" + folder));
    options.jdk().ifPresent(folder -> words.add("--jdk=" + folder));
    if (options.trust() == Engine.Trust.FULL) {
      words.add("--trust");
    }
    return words;
  }

  Engine engine() {
    return engines.get(options);
  }

  Judge judge(String puzzle) {
    return judge(course().puzzle(puzzle));
  }

  Judge judge(Puzzle puzzle) {
    return new Judge(engine(), puzzle, SeedSalt.of(course()));
  }

  Ledger ledger(Judge judge) {
    return new Ledger(
        course(),
        judge,
        (puzzle, done, total) ->
            terminal.status(done == total ? "" : puzzle + ": judged " + done + " of " + total));
  }

  /** Prints a command's result as JSON or as text, which must already be safe for a terminal. */
  void print(Supplier<Object> json, Supplier<String> text) {
    terminal.out().print(wantsJson() ? Json.write(json.get()) + "\n" : text.get());
  }

  /** For a command that needs a passing entry, and was given this one. */
  Exit reportFailure(Scorecard card) {
    print(() -> ScorecardJson.of(card), () -> ScorecardText.of(card, Optional.empty(), style()));
    return Exit.FAILS;
  }

  /** Text that must stay exact in a pipe, and is made safe only for a person. */
  String exact(String text) {
    return terminal.outIsTty() ? Visible.block(text) : text;
  }

  /** Tells the user something that is not part of the result. */
  void remark(String text) {
    terminal.err().println(Visible.block(text));
  }

  private Optional<Course> ownCourse() {
    return options.course().map(Course::at).or(() -> Course.nearest(Path.of("")));
  }

  @Override
  public void close() {
    engines.close();
  }
}
