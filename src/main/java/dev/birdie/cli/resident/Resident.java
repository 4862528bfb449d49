package dev.birdie.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.cli.context.Exit;
import dev.birdie.cli.context.Terminal;
import dev.birdie.cli.context.Workspaces;
import dev.birdie.engine.Cache;
import dev.birdie.engine.Environment;
import dev.birdie.files.FileStamp;
import dev.birdie.job.Job;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Runs the commands of launchers, side by side, in one set of workspaces.
 *
 * <h2>Theory of operation</h2>
 *
 * <p>The client is the launcher's shell, since a JVM would take longer to start than a check takes.
 * It finds this process by the {@link Nameplate}, and writes a {@link Knock} to its stdin by way of
 * {@code /proc}. The kernel opens that only for the same user, and not from a Landlock domain, so
 * there is no socket to guard. The rest of the command is read from the {@link ClientProcess}, and
 * the answer goes down a {@link ClientPipe}.
 *
 * <p>A beat on that pipe shows each side that the other lives. If it stops, the launcher runs the
 * command itself; if it cannot be sent, the command is cancelled.
 *
 * <p>A resident that could act otherwise than a new process would <i>retires</i>: it takes its name
 * down, turns callers away to start another, and ends after its last command.
 */
public final class Resident {
  private static final Duration PATIENCE = Duration.ofMinutes(10);
  private static final Duration BEAT = Duration.ofMillis(100);
  private static final Duration PAUSE_BEFORE_SHEDDING = Duration.ofSeconds(1);

  private final Nameplate nameplate;
  private final CommandRunner runner;
  private final Environment environment;
  private final Workspaces workspaces;
  private final List<Object> founding;
  private final Map<Long, ClientStdin> stdins = new ConcurrentHashMap<>();

  /** Commands share it. Upkeep has it alone, so that it takes no worker from one. */
  private final ReadWriteLock floor = new ReentrantReadWriteLock();

  private volatile long lastUse = System.nanoTime();
  private volatile boolean isRetired;

  /** Runs one command line. */
  public interface CommandRunner {
    Exit run(
        Terminal terminal, Environment environment, Workspaces workspaces, String... arguments);
  }

  /** The launcher with the id {@code founder} has just started this process. */
  public Resident(
      Nameplate nameplate,
      long founder,
      CommandRunner runner,
      Environment environment,
      Workspaces workspaces)
      throws IOException {
    this.nameplate = nameplate;
    this.runner = runner;
    this.environment = environment;
    this.workspaces = workspaces;
    founding = circumstances(new ClientProcess(founder));
  }

  /** Returns when it is time to leave; at once if another resident holds the nameplate. */
  public void serve(InputStream door, PrintStream ready) throws IOException {
    Optional<FileChannel> claim = nameplate.claim();
    if (claim.isEmpty()) {
      return;
    }
    try {
      Job.daemon(
              () ->
                  new BufferedReader(new InputStreamReader(door, UTF_8))
                      .lines()
                      .forEach(this::answer))
          .start();
      ready.println();
      keepUp();
    } finally {
      nameplate.takeDown();
      claim.get().close();
    }
  }

  private List<Object> circumstances(ClientProcess client) throws IOException {
    return List.of(
        client.circumstances(),
        FileStamp.ofAnyChange(Cache.ownBuild()),
        FileStamp.ofAnyChange(environment.javaHome().resolve("lib/modules")));
  }

  /** A launcher's id alone says that it has copied its stdin. */
  private void answer(String line) {
    List<String> words = Splitter.on(' ').splitToList(line);
    if (words.size() == 1) {
      Optional.ofNullable(Longs.tryParse(line)).map(stdins::get).ifPresent(ClientStdin::noteCopied);
    } else {
      lastUse = System.nanoTime();
      Job.daemon(() -> answer(Knock.of(words))).start();
    }
  }

  private void answer(Knock knock) {
    try (ClientPipe pipe = new ClientPipe(knock.client().descriptor(knock.replyDescriptor()))) {
      pipe.beat();
      if (isCurrentFor(knock.client())) {
        run(knock, pipe);
      } else {
        retire();
        pipe.turnAway();
      }
    } catch (IOException | CancellationException gone) {
      // A launcher that is still there runs the command itself.
    }
  }

  private boolean isCurrentFor(ClientProcess client) throws IOException {
    return !isRetired && nameplate.isOurs() && founding.equals(circumstances(client));
  }

  private void run(Knock knock, ClientPipe pipe) throws IOException {
    Environment callers = knock.environment(environment);
    String[] arguments = knock.client().arguments(knock.argumentCount()).toArray(new String[0]);
    try (ClientStdin stdin = new ClientStdin(pipe)) {
      stdins.put(knock.client().pid(), stdin);
      Terminal terminal = Terminal.of(stdin, pipe.stdout(), pipe.stderr(), knock.ttys(), callers);
      try (Job<Exit> job = Job.start(silent -> onTheFloor(terminal, callers, arguments))) {
        while (job.awaitFor(BEAT).isEmpty()) {
          if (!pipe.beat()) {
            return;
          }
        }

        if (job.await() == Exit.OWN_FAULT) {
          retire();
        }
        pipe.exit(job.await());
      }
    } finally {
      stdins.remove(knock.client().pid());
      lastUse = System.nanoTime();
    }
  }

  private Exit onTheFloor(Terminal terminal, Environment callers, String[] arguments) {
    floor.readLock().lock();
    try {
      return runner.run(terminal, callers, workspaces, arguments);
    } finally {
      floor.readLock().unlock();
    }
  }

  private void retire() {
    nameplate.takeDown();
    // One that has just read the nameplate must still be turned away.
    lastUse = System.nanoTime();
    isRetired = true;
  }

  private void keepUp() throws IOException {
    WarmUp warmUp = new WarmUp(runner, workspaces, environment);
    long leanAfter = 0;
    while (true) {
      long use = lastUse;
      Duration idle = stdins.isEmpty() ? Duration.ofNanos(System.nanoTime() - use) : Duration.ZERO;
      boolean isIdle = idle.compareTo(BEAT) > 0;
      if (isRetired && isIdle) {
        return;
      }
      if (!isRetired && (idle.compareTo(PATIENCE) > 0 || !nameplate.isOurs())) {
        retire();
      } else if (isIdle && floor.writeLock().tryLock()) {
        try {
          if (leanAfter != use && idle.compareTo(PAUSE_BEFORE_SHEDDING) > 0) {
            leanAfter = use;
            if (!IdleMemory.shed(workspaces)) {
              retire();
            }
          } else if (!warmUp.isDone()) {
            warmUp.doOneRound();
            leanAfter = warmUp.isDone() ? 0 : leanAfter;
            continue;
          }
        } finally {
          floor.writeLock().unlock();
        }
      }
      Uninterruptibles.sleepUninterruptibly(BEAT);
    }
  }
}
