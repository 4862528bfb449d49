package dev.birdie.engine;

import dev.birdie.sandbox.Usage;
import dev.birdie.worker.protocol.LiveFrames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One side's end of a conversation. All that is said passes through Birdie, which can so record it,
 * hold back an end of input, and tell whose turn it is.
 */
final class Line {
  /** About what it takes Birdie to pass a piece on. */
  private static final long RELAY_NANOS = 250_000;

  private final boolean isEntry;
  private final Transcript transcript;
  private final Line peer;
  private final AtomicLong pieces;
  private final CompletableFuture<OutputStream> stdin = new CompletableFuture<>();
  private volatile @Nullable Child child;
  private volatile boolean isOver;
  private volatile boolean isDismissed;
  private volatile boolean wasStuck;

  /** The entry's end, with the interactor's as its {@link #peer}. */
  Line() {
    isEntry = true;
    transcript = new Transcript();
    pieces = new AtomicLong();
    peer = new Line(this);
  }

  private Line(Line entry) {
    isEntry = false;
    transcript = entry.transcript;
    pieces = entry.pieces;
    peer = entry;
  }

  Line peer() {
    return peer;
  }

  String transcript() {
    return transcript.toString();
  }

  /** Its program has been told to start, and reads from this stream. */
  void connect(Child running, OutputStream input) {
    child = running;
    stdin.complete(input);
  }

  /** Passes on all that its program prints, up to so many bytes, and returns that. */
  byte[] relay(InputStream stdout, int maxBytes) throws IOException {
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    byte[] piece = new byte[LiveFrames.PIECE_BYTES];
    for (int length; said.size() < maxBytes && (length = stdout.read(piece)) > 0; ) {
      said.write(piece, 0, length);
      transcript.add(isEntry ? '>' : '<', piece, length);
      pieces.incrementAndGet();
      peer.hear(piece, length);
    }
    // An interactor must not learn of the entry's end before it is known how that ended.
    if (!isEntry) {
      peer.endInput();
    }
    return said.toByteArray();
  }

  private void hear(byte[] piece, int length) {
    try {
      stdin.join().write(piece, 0, length);
      stdin.join().flush();
    } catch (IOException hasEnded) {
      // A program need not read all that it is told.
    }
  }

  void endInput() {
    try {
      stdin.join().close();
    } catch (IOException hasEnded) {
      // It has nothing more to wait for.
    }
  }

  /** Its run has ended, or never began. */
  void hangUp() {
    isOver = true;
    stdin.complete(OutputStream.nullOutputStream());
  }

  /** Has the watchdog end its run. */
  void dismiss() {
    isDismissed = true;
  }

  /** Whether its program has dealt with all that it was told, and waits for more. */
  boolean isListening() {
    Child running = child;
    return running != null && Usage.waitsOnAPipe(running.process());
  }

  private boolean hasGone() {
    Child running = child;
    return isOver || (running != null && !running.process().isAlive());
  }

  /** Whether, when last seen still, each side waited for the other. */
  boolean wasStuck() {
    return wasStuck;
  }

  /** The child as the watchdog should see it. */
  Watchdog.Watched watched(Child own) {
    return new Turns(own);
  }

  /** Excuses waiting while it is the other side's turn. If both wait, the entry is to blame. */
  private final class Turns implements Watchdog.Watched {
    private final Child own;
    private long piecesSeen;

    Turns(Child own) {
      this.own = own;
    }

    @Override
    public long excusedNanos(long stillNanos) {
      long relayed = pieces.get() - piecesSeen;
      piecesSeen += relayed;
      boolean waits = isListening();
      wasStuck = waits && !peer.hasGone() && peer.isListening();
      boolean isOthersTurn = waits && !peer.hasGone() && (!isEntry || !wasStuck);
      return isOthersTurn ? stillNanos : Math.min(stillNanos, relayed * RELAY_NANOS);
    }

    @Override
    public long questionMarks() {
      return own.questionMarks() + 2 * pieces.get();
    }

    @Override
    public boolean isDismissed() {
      return isDismissed;
    }

    @Override
    public boolean showsItsState() {
      return own.showsItsState();
    }

    @Override
    public Duration cpu(boolean withJit) {
      return own.cpu(withJit);
    }

    @Override
    public Usage usage() {
      return own.usage();
    }

    @Override
    public void kill() {
      own.kill();
    }
  }
}
