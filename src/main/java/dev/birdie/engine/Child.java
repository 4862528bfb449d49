package dev.birdie.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.sandbox.Scratch;
import dev.birdie.sandbox.Usage;
import dev.birdie.worker.protocol.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** A worker's process and its scratch folder, if it has one. */
final class Child implements Watchdog.Watched, AutoCloseable {
  private static final int LAST_WORDS_BYTES = 2000;

  private final Process process;
  private final Optional<Scratch> scratch;
  private final Set<Child> living;
  private boolean greeted;
  private boolean closed;
  private volatile boolean abandoned;

  /** Stays in {@code living} until it is closed. */
  Child(Process process, Optional<Scratch> scratch, Set<Child> living) {
    this.process = process;
    this.scratch = scratch;
    this.living = living;
  }

  Process process() {
    return process;
  }

  Path scratch() {
    return scratch.orElseThrow().path();
  }

  @Override
  public Duration cpu(boolean withJit) {
    return withJit ? Usage.cpuOf(process) : Usage.cpuWithoutJit(process);
  }

  @Override
  public Usage usage() {
    return Usage.of(process, scratch.map(Scratch::path));
  }

  /** Waits until the worker has locked itself down, so that its start is charged to no entry. */
  void awaitGreeting() {
    try {
      if (!greeted && process.getInputStream().read() != Reply.IDLE.ordinal()) {
        throw fault("A worker did not start");
      }
      greeted = true;
    } catch (IOException e) {
      throw fault("A worker did not start");
    }
  }

  @Override
  public void kill() {
    process.destroyForcibly();
  }

  /** Kills the child so that whoever is using it is cancelled, and blames nobody. */
  void abandon() {
    abandoned = true;
    kill();
  }

  /** Lets a warm worker exit by itself. */
  void endInput() {
    try {
      process.getOutputStream().close();
    } catch (IOException e) {
      throw fault("A worker died");
    }
  }

  int awaitExit() {
    return process.onExit().join().exitValue();
  }

  /** Ends the child, and describes a failure that is not its entry's doing. */
  RuntimeException fault(String what) {
    if (abandoned) {
      return new CancellationException();
    }
    String lastWords;
    try {
      // Unlike a kill through the Process, this leaves its streams open.
      process.toHandle().destroyForcibly();
      lastWords = new String(process.getErrorStream().readNBytes(LAST_WORDS_BYTES), UTF_8).strip();
    } catch (IOException | RuntimeException e) {
      lastWords = "";
    }
    close();
    return new EngineException(what + " (exit status " + awaitExit() + "). " + lastWords);
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    kill();
    awaitExit();
    scratch.ifPresent(Scratch::close);
    living.remove(this);
  }
}
