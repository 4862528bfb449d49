package dev.birdie.cli.context;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Longs;
import dev.birdie.course.Course;
import dev.birdie.engine.Cache;
import dev.birdie.engine.Engine;
import dev.birdie.engine.EngineException;
import dev.birdie.engine.Environment;
import dev.birdie.engine.Jdk;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.ShortScorecard;
import dev.birdie.rank.Troubles;
import dev.birdie.report.Json;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.report.Style;
import dev.birdie.report.Visible;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one command works with. */
public final class Context {
  /** Set where a command may be run twice, to the microsecond at which it was first given. */
  public static final String SENT = "BIRDIE_SENT";

  private static final Duration PROGRESS_EVERY = Duration.ofMillis(100);

  private final Terminal terminal;
  private final Environment environment;
  private final Options options;
  private final Workspaces workspaces;
  private @Nullable Course course;
  private @Nullable Workspace workspace;
  private Exit worstFault = Exit.OK;

  public Context(
      Terminal terminal, Environment environment, Options options, Workspaces workspaces) {
    this.terminal = terminal;
    this.environment = environment;
    this.options = options;
    this.workspaces = workspaces;
  }

  public Terminal terminal() {
    return terminal;
  }

  public Environment environment() {
    return environment;
  }

  /** The same when the launcher runs a command again for a resident that died. */
  public Instant sent() {
    return environment
        .variable(SENT)
        .map(Longs::tryParse)
        .map(micros -> Instant.EPOCH.plus(micros, ChronoUnit.MICROS))
        .orElseGet(Instant::now);
  }

  public Style style() {
    return terminal.style();
  }

  public boolean wantsJson() {
    return options.json();
  }

  /** A path as it was typed, from the working folder; {@code -} stands for stdin. */
  public Path path(String typed) {
    return typed.equals("-") ? Path.of(typed) : environment.workingFolder().resolve(typed);
  }

  /** The course that was named, else the nearest, else the puzzles that ship with Birdie. */
  public Course course() {
    if (course == null) {
      course = ownCourse().orElseGet(workspaces::shippedCourse);
    }
    return course;
  }

  public Course writableCourse() {
    String advice =
        "There is no course here, and the shipped puzzles are read-only. Run `birdie init` to make one, or name one with --course.";
    return ownCourse().orElseThrow(() -> new UsageException(advice));
  }

  /** The folder that {@code --course} names, else the working folder. */
  public Path courseFolder() {
    return options.course().orElse(environment.workingFolder());
  }

  /** The puzzle that was named, else all of them. */
  public List<String> puzzles(@Nullable String named) {
    return named == null ? course().puzzleNames() : List.of(named);
  }

  /** Works through the {@link #puzzles}. Where there are several, a fault in one stops no other. */
  public void forEachPuzzle(
      @Nullable String named, Consumer<String> work, BiConsumer<String, RuntimeException> onFault) {
    List<String> names = puzzles(named);
    for (String name : names) {
      try {
        work.accept(name);
      } catch (BadInputException | EngineException fault) {
        if (names.size() == 1 || fault instanceof UsageException) {
          throw fault;
        }
        worstFault =
            Comparators.max(
                worstFault, fault instanceof EngineException ? Exit.OWN_FAULT : Exit.BAD_INPUT);
        onFault.accept(name, fault);
      }
    }
  }

  /** As the other {@code forEachPuzzle}, with a remark on each puzzle that is left out. */
  public void forEachPuzzle(@Nullable String named, Consumer<String> work) {
    forEachPuzzle(
        named, work, (name, fault) -> remark("Left out: " + name + ". " + fault.getMessage()));
  }

  /** As {@link #forEachPuzzle(String, Consumer)}, but leaves out the drafts unless one is named. */
  public void forEachPublished(@Nullable String named, Consumer<String> work) {
    forEachPuzzle(
        named,
        name -> {
          if (named != null || !course().isDraft(name)) {
            work.accept(name);
          }
        });
  }

  /** Says so if golfers cannot see a puzzle that has just been added. */
  public void remarkIfDraft(String puzzle) {
    if (course().isDraft(puzzle)) {
      remark(
          "The course is in play, so this is a draft that golfers do not see. `birdie host publish "
              + puzzle
              + "` shows it.");
    }
  }

  /** The exit code of a command that went on past the faults that it met. */
  public Exit worstFault() {
    return worstFault;
  }

  /** The common options that can change a verdict, as they would be typed. */
  public List<String> optionWords() {
    List<String> words = new ArrayList<>();
    options.course().ifPresent(folder -> words.add("--course=" + folder));
    options.jdk().ifPresent(folder -> words.add("--jdk=" + folder));
    if (options.trust() == Engine.Trust.FULL) {
      words.add("--trust");
    }
    return words;
  }

  public Workspace workspace() {
    if (workspace == null) {
      workspace =
          workspaces.get(
              options.jdk().map(Jdk::at).orElseGet(() -> Jdk.preferred(environment)),
              options.trust());
    }
    return workspace;
  }

  /** The cache alone, for a command that runs nothing. */
  public Cache cache() {
    return workspaces.cache();
  }

  public Judge judge(String puzzle) {
    return workspace().judge(course(), puzzle);
  }

  /** Runs a job, and shows its progress on a terminal. */
  public <T> T await(Function<Progress, T> work) {
    Job<T> job = workspace().start(work);
    try {
      while (job.awaitFor(PROGRESS_EVERY).isEmpty()) {
        terminal.status(job.progress());
      }
      return job.await();
    } finally {
      terminal.status("");
    }
  }

  /** Every stored entry of a puzzle, with its verdict. */
  public List<JudgedEntry> entries(Judge judge) {
    return await(new JudgedEntries(workspace(), course(), judge)::all);
  }

  /** As {@link #entries(Judge)}, with a remark on each that was not run, and on stray files. */
  public List<JudgedEntry> entries(Judge judge, String remark) {
    List<JudgedEntry> entries = entries(judge);
    for (JudgedEntry each : entries) {
      if (each.card().basis() == ShortScorecard.Basis.OWN_FAULT) {
        worstFault = Exit.OWN_FAULT;
      }
      if (each.card().verdict() == Verdict.REFUSED
          || each.card().verdict() == Verdict.COMPILE_ERROR) {
        remark(remark + each.entry().label() + " " + each.card().summary());
      }
      Troubles.afterResult(judge.puzzle().name(), each)
          .ifPresent(sentence -> remark(remark + sentence));
    }
    new JudgedEntries(workspace(), course(), judge)
        .whyNotFinal()
        .ifPresent(why -> remark(judge.puzzle().name() + ": " + why));
    for (String stray : course().entries(judge.puzzle().name()).strays()) {
      remark(remark + stray + " is not an entry's file. Name it GOLFER.java or GOLFER/NAME.java.");
    }
    return entries;
  }

  /** The puzzle's ranking by bytes, as its files are now. */
  public Leaderboard leaderboard(String puzzle) {
    return Leaderboard.of(entries(judge(puzzle)));
  }

  /** Prints part of a text report as it comes, so that a later fault cannot lose it. */
  public void printEarly(String text) {
    if (!wantsJson()) {
      terminal.out().print(text);
    }
  }

  /** Prints a command's result as JSON or as text, which must already be safe for a terminal. */
  public void print(Supplier<Object> json, Supplier<String> text) {
    terminal.out().print(wantsJson() ? Json.write(json.get()) + "\n" : text.get());
  }

  /** For a command that needs a passing entry, and was given this one. */
  public Exit reportFailure(Scorecard card) {
    print(() -> ScorecardJson.of(card), () -> ScorecardText.of(card, Optional.empty(), style()));
    return Exit.FAILS;
  }

  /** Text that must stay exact in a pipe, and is made safe only for a person. */
  public String exact(String text) {
    return terminal.outIsTty() ? Visible.block(text) : text;
  }

  /** Tells the user something that is not part of the result. */
  public void remark(String text) {
    terminal.status("");
    terminal.err().println(Visible.block(environment.asTyped(text)));
  }

  private Optional<Course> ownCourse() {
    return options.course().map(Course::at).or(() -> Course.nearest(environment.workingFolder()));
  }
}
