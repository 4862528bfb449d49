package dev.birdie.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.sandbox.Scratch;
import dev.birdie.sandbox.StandardInput;
import dev.birdie.sandbox.Usage;
import dev.birdie.worker.protocol.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** A worker's process and the folders that it may have: one to write in, and one for its stdin. */
final class Child implements Watchdog.Watched, AutoCloseable {
  private static final int LAST_WORDS_BYTES = 2000;

  private final Process process;
  private final Optional<Scratch> scratch;
  private final Optional<Scratch> inbox;
  private final Set<Child> living;
  private boolean greeted;
  private boolean closed;
  private volatile boolean abandoned;

  /** Stays in {@code living} until it is closed. */
  Child(Process process, Optional<Scratch> scratch, Optional<Scratch> inbox, Set<Child> living) {
    this.inbox = inbox;
    this.process = process;
    this.scratch = scratch;
    this.living = living;
  }

  Process process() {
    return process;
  }

  Watchdog.Watched watchedOn(Optional<Line> line) {
    return line.isPresent() ? line.get().watched(this) : this;
  }

  Path scratch() {
    return scratch.orElseThrow().path();
  }

  /** Writes the child's stdin to its file, and returns what must go through the pipe instead. */
  byte[] leaveStdin(byte[] stdin) {
    try {
      if (inbox.isPresent()) {
        Files.write(StandardInput.fileIn(inbox.get()), stdin);
      }
      return inbox.isPresent() ? new byte[0] : stdin;
    } catch (IOException e) {
      throw fault("An input cannot be written to the temporary folder: " + e.getMessage());
    }
  }

  @Override
  public long questionMarks() {
    return Usage.questionMarks(process);
  }

  @Override
  public boolean showsItsState() {
    return Usage.HAS_PROC;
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
    inbox.ifPresent(Scratch::close);
    living.remove(this);
  }
}
