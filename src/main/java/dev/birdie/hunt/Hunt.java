package dev.birdie.hunt;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.judge.Contender;
import dev.birdie.judge.Deadline;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Ruling;
import dev.birdie.judge.TestCase;
import dev.birdie.shape.NoInput;
import dev.birdie.source.UsageException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Searches, on all cores, for a valid input on which an entry and the reference disagree. */
public final class Hunt {
  private static final long PROGRESS_MILLIS = 100;

  /** What is found in the last moment is still worth making small. */
  private static final Duration LEAST_TIME_TO_SHRINK = Duration.ofSeconds(1);

  private final Judge judge;
  private final Contender contender;
  private final List<String> opening;

  /** How far a hunt has come. */
  public record Progress(Duration elapsed, long tried) {}

  /**
   * How a hunt ended.
   *
   * @param tried how many runs were judged; an input may be tried more than once
   * @param covered the inputs that passed, such as "every grid up to 4×4, and 212,000 others"
   * @param counterexample the failure, shrunk
   * @param cases what shows the failure when it is added to the stored cases: the counterexample's
   *     case and, for a function that cannot be reused, any calls that must go with it
   */
  public record Result(
      long tried, String covered, Optional<Ruling> counterexample, List<TestCase> cases) {}

  /** Throws if the puzzle cannot be hunted. */
  public Hunt(Judge judge, Contender contender) {
    this(judge, contender, List.of());
  }

  /** A hunt that tries the valid inputs of the {@code opening} before any of its own. */
  public Hunt(Judge judge, Contender contender, List<String> opening) {
    requirePossible(judge);
    this.judge = judge;
    this.contender = contender;
    this.opening = opening;
  }

  /** Throws the {@link #obstacle}, if there is one. */
  public static void requirePossible(Judge judge) {
    Optional<String> obstacle = obstacle(judge);
    if (obstacle.isPresent()) {
      throw new UsageException(obstacle.get());
    }
  }

  /** Why a puzzle cannot be hunted, and what it needs, if it cannot. */
  public static Optional<String> obstacle(Judge judge) {
    String name = judge.puzzle().name();
    if (!judge.oracle().exists()) {
      return Optional.of(
          name
              + " has no reference solver, so a new input has no known answer. Write Solver.java in "
              + judge.puzzle().directory()
              + ".");
    }
    boolean hasInputs =
        judge.inputs().generates()
            || judge.puzzle().settings().shape() instanceof NoInput
            || (judge.inputs().canVary() && !Corpus.seeds(judge).isEmpty());
    return hasInputs
        ? Optional.empty()
        : Optional.of(
            name
                + " has nothing to make inputs from. Give it an [input] shape in puzzle.toml, or"
                + " write Generator.java in "
                + judge.puzzle().directory()
                + ".");
  }

  /**
   * Hunts until the time is up, a counterexample is found, or nothing is left to try. Only a run
   * that looks like a hang is waited for after that time, as it is about to give a verdict.
   */
  public Result run(Duration time, long seed, Consumer<Progress> progress) {
    return run(time, Long.MAX_VALUE, seed, progress);
  }

  /** As the other {@code run}, but also ends once {@code tries} runs have been judged. */
  public Result run(Duration time, long tries, long seed, Consumer<Progress> progress) {
    // Compiling the reference is no part of the search.
    judge.oracle().reference();
    Deadline deadline = Deadline.after(time);
    InputSearch search =
        new InputSearch(judge, contender, opening, seed, new Budget(time, deadline, tries));
    Optional<Finding> found = await(search, time, deadline, progress);
    Deadline least = Deadline.after(LEAST_TIME_TO_SHRINK);
    Deadline toShrink = least.nanoTime() - deadline.nanoTime() > 0 ? least : deadline;
    found = found.map(finding -> new Reduction(judge, contender, toShrink).reduce(finding));
    return new Result(
        search.tried(),
        search.covered(),
        found.map(Finding::ruling),
        found.map(Finding::cases).orElse(List.of()));
  }

  private static Optional<Finding> await(
      InputSearch search, Duration time, Deadline deadline, Consumer<Progress> progress) {
    int cores = Runtime.getRuntime().availableProcessors();
    ExecutorService threads =
        Executors.newFixedThreadPool(
            cores, new ThreadFactoryBuilder().setDaemon(true).setNameFormat("birdie-hunt").build());
    CompletionService<Optional<Finding>> hunters = new ExecutorCompletionService<>(threads);
    try {
      for (int i = 0; i < cores; i++) {
        hunters.submit(search::pursue);
      }
      for (int running = cores; running > 0 && (deadline.hasTime() || search.suspectsAHang()); ) {
        Future<Optional<Finding>> done = hunters.poll(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
        if (done == null) {
          Duration elapsed = time.minusNanos(deadline.nanoTime() - System.nanoTime());
          progress.accept(new Progress(elapsed, search.tried()));
        } else if (done.get().isPresent()) {
          return done.get();
        } else {
          running--;
        }
      }
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      // An interrupt kills the child that a thread waits for, however slow the entry is.
      threads.shutdownNow();
      Uninterruptibles.awaitTerminationUninterruptibly(threads);
    }
  }
}
