package dev.birdie.worker.shim;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Outcome.Return;
import dev.birdie.worker.protocol.Request;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run's three file descriptors, with the JDK's own buffers stacked on them as {@link System}
 * stacks them.
 *
 * <p>A descriptor always means the running world's, so a function that kept {@code System.out} in a
 * field still prints to the right place when it is called again.
 */
final class StandardStreams {
  static final InputStream STDIN = new Stdin();
  static final OutputStream STDOUT = new OutputDescriptor();
  static final OutputStream STDERR = new OutputDescriptor();

  private static final int JDK_BUFFER_SIZE = 128;

  private final int outputLimit;
  private final Captured stdout = new Captured();
  private final Captured stderr = new Captured();
  private final List<Return> returns = new ArrayList<>();
  private int stderrBytes = Request.Run.USUAL_STDERR_BYTES;
  private int returnedBytes;
  private InputStream stdin;
  private OutputStream listener = OutputStream.nullOutputStream();
  private boolean stdinClosed;

  // Built on first use. Null alone cannot say so, since System.setOut(null) is legal.
  private @Nullable InputStream in;
  private @Nullable PrintStream out;
  private @Nullable PrintStream err;
  private @Nullable PrintStream firstOut;
  private volatile boolean inIsSet;
  private volatile boolean outIsSet;
  private boolean errIsSet;
  private @Nullable BufferedReader lines;

  StandardStreams(byte[] stdin, int outputLimit) {
    this.stdin = new ByteArrayInputStream(stdin);
    this.outputLimit = outputLimit;
  }

  static StandardStreams running() {
    return World.running().streams();
  }

  /** Holds what plain {@code java} would have put on stdout by now, and the start of stderr. */
  Outcome outcome(Ending ending, int status, Cost cost) {
    return new Outcome(ending, status, stdout.toByteArray(), stderr.toByteArray(), returns, cost);
  }

  /** A function that has closed stdout has left its caller no way to print the value. */
  void addReturn(byte[] value) {
    if (stdout.isClosed) {
      return;
    }
    if (firstOut != null) {
      firstOut.flush();
    }
    if (value.length > room()) {
      throw World.running().endBy(Ending.OUTPUT);
    }
    returnedBytes += value.length;
    returns.add(new Return(stdout.size(), value));
  }

  void connect(InputStream heard, OutputStream said) {
    stdin = heard;
    listener = said;
  }

  void keepStderr(int bytes) {
    stderrBytes = bytes;
  }

  private int room() {
    return outputLimit - stdout.size() - returnedBytes;
  }

  @Nullable InputStream in() {
    if (!inIsSet) {
      buildIn();
    }
    return in;
  }

  @Nullable PrintStream out() {
    if (!outIsSet) {
      buildOut();
    }
    return out;
  }

  synchronized @Nullable PrintStream err() {
    if (!errIsSet) {
      setErr(printStream(STDERR));
    }
    return err;
  }

  private synchronized void buildIn() {
    if (!inIsSet) {
      setIn(new BufferedInputStream(STDIN));
    }
  }

  private synchronized void buildOut() {
    if (!outIsSet) {
      firstOut = printStream(STDOUT);
      setOut(firstOut);
    }
  }

  void setIn(@Nullable InputStream stream) {
    in = stream;
    inIsSet = true;
  }

  void setOut(@Nullable PrintStream stream) {
    out = stream;
    outIsSet = true;
  }

  synchronized void setErr(@Nullable PrintStream stream) {
    err = stream;
    errIsSet = true;
  }

  /** Returns the reader of {@code IO.readln}, which keeps the stream that it first saw. */
  synchronized BufferedReader lines() {
    if (lines == null) {
      lines = new BufferedReader(new InputStreamReader(Objects.requireNonNull(in()), UTF_8));
    }
    return lines;
  }

  private static PrintStream printStream(OutputStream descriptor) {
    return new PrintStream(new BufferedOutputStream(descriptor, JDK_BUFFER_SIZE), true, UTF_8);
  }

  private static IOException closed() {
    return new IOException("Stream Closed");
  }

  private static final class Stdin extends InputStream {
    @Override
    public int read() throws IOException {
      return open().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      Objects.checkFromIndexSize(offset, length, bytes.length);
      return Math.max(length == 0 ? 0 : -1, open().read(bytes, offset, length));
    }

    @Override
    public int available() throws IOException {
      return open().available();
    }

    @Override
    public void close() {
      running().stdinClosed = true;
    }

    private static InputStream open() throws IOException {
      StandardStreams streams = running();
      if (streams.stdinClosed) {
        throw closed();
      }
      return streams.stdin;
    }
  }

  /** What has been written to a descriptor in one run. */
  private static final class Captured extends ByteArrayOutputStream {
    private boolean isClosed;
  }

  /** Too much on stdout ends the run, while too much on stderr is only dropped. */
  private static final class OutputDescriptor extends OutputStream {
    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      Objects.checkFromIndexSize(offset, length, bytes.length);
      StandardStreams streams = running();
      Captured captured = capturedBy(streams);
      if (captured.isClosed) {
        throw closed();
      }
      int room = this == STDOUT ? streams.room() : streams.stderrBytes - captured.size();
      captured.write(bytes, offset, Math.min(length, room));
      if (length > room && this == STDOUT) {
        throw World.running().endBy(Ending.OUTPUT);
      }
      if (this == STDOUT) {
        streams.listener.write(bytes, offset, length);
      }
    }

    @Override
    public void close() throws IOException {
      StandardStreams streams = running();
      capturedBy(streams).isClosed = true;
      if (this == STDOUT) {
        streams.listener.close();
      }
    }

    private Captured capturedBy(StandardStreams streams) {
      return this == STDOUT ? streams.stdout : streams.stderr;
    }
  }
}
