package dev.birdie.worker.shim;

import dev.birdie.worker.protocol.Request;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for each thread that an entry makes, and owes nothing to the threads of earlier runs.
 */
public class EntryThread extends Thread {

  private static final long LEAST_STACK = 256 << 10;
  private static final long LEAST_ASKED = 1 << 20;

  /** Plain Java may be unable to map more. */
  private static final long MOST_ASKED = 1L << 32;

  private static final long MAIN_STACK = Long.getLong(Request.Run.PRIVATE, 0);

  private volatile @Nullable UncaughtExceptionHandler handler;
  private boolean hasLessStack;
  private boolean hasRun;

  public EntryThread() {
    this((Runnable) null);
  }

  public EntryThread(@Nullable Runnable task) {
    this((ThreadGroup) null, task);
  }

  public EntryThread(String name) {
    super(name);
  }

  public EntryThread(@Nullable ThreadGroup group, @Nullable Runnable task) {
    super(group, task, World.running().nextThreadName());
  }

  public EntryThread(@Nullable ThreadGroup group, String name) {
    super(group, name);
  }

  public EntryThread(@Nullable Runnable task, String name) {
    super(task, name);
  }

  public EntryThread(@Nullable ThreadGroup group, @Nullable Runnable task, String name) {
    super(group, task, name);
  }

  public EntryThread(
      @Nullable ThreadGroup group, @Nullable Runnable task, String name, long stack) {
    this(group, task, name, stack, true);
  }

  public EntryThread(
      @Nullable ThreadGroup group,
      @Nullable Runnable task,
      String name,
      long stack,
      boolean inherits) {
    super(group, task, name, sharedStack(stack), inherits);
    hasLessStack = stack != 0 && stack < MAIN_STACK;
  }

  private static long sharedStack(long asked) {
    if (asked != 0 && (asked < LEAST_ASKED || asked > MOST_ASKED)) {
      throw World.running().giveUp();
    }
    return asked == 0 ? 0 : Math.max(LEAST_STACK, asked / Request.Run.STACK_PARTS);
  }

  /** Runs on the main thread, unless it could go deeper there. */
  final void startInTurn() {
    if (hasLessStack) {
      start();
      return;
    }
    if (hasRun) {
      throw World.running().giveUp();
    }
    hasRun = true;
    Runnable body = this;
    try {
      body.run();
    } catch (Throwable thrown) {
      Uncaught.report(this, thrown);
    }
    // It may have exited.
    World.running();
  }

  final @Nullable UncaughtExceptionHandler handler() {
    return handler;
  }

  /** The JVM calls the worker's default handler, which calls this one. */
  @Override
  public void setUncaughtExceptionHandler(@Nullable UncaughtExceptionHandler own) {
    handler = own;
  }

  @Override
  public void interrupt() {
    World.noteInterrupt();
    super.interrupt();
  }

  /** A thread's text holds its id, which counts those of earlier runs. */
  @Override
  public String toString() {
    throw World.running().giveUp();
  }
}
