package dev.birdie.cli;

import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Invocation.Side;
import dev.birdie.engine.Jdk;
import org.jspecify.annotations.Nullable;

/** Holds a command's engine, which may start before the command line has been parsed. */
final class Engines implements AutoCloseable {
  private @Nullable Engine engine;
  private boolean isUsual;
  private boolean closed;

  /** Starts the usual engine and a worker on another thread, in the hope that they will do. */
  void startAhead() {
    Thread thread = new Thread(this::startUsual, "birdie-start-ahead");
    thread.setDaemon(true);
    thread.start();
  }

  private synchronized void startUsual() {
    try {
      if (engine == null && !closed) {
        engine = Engine.start();
        isUsual = true;
        engine.prepare(Side.ENTRY, Limits.DEFAULT);
      }
    } catch (RuntimeException reportedWhenItIsNeeded) {
      // The command meets the same failure if it uses the engine.
    }
  }

  synchronized Engine get(Options options) {
    boolean wantsUsual = options.jdk().isEmpty() && options.trust() == Engine.Trust.NONE;
    if (engine != null && isUsual && !wantsUsual) {
      engine.close();
      engine = null;
    }
    if (engine == null) {
      Jdk jdk = options.jdk().map(Jdk::at).orElseGet(Jdk::preferred);
      engine = new Engine(jdk, Engine.detectSandbox(), options.trust());
      isUsual = wantsUsual;
    }
    return engine;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (engine != null) {
      engine.close();
    }
  }
}
