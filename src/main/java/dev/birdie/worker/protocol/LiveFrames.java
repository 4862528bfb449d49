package dev.birdie.worker.protocol;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StreamCorruptedException;

/**
 * One direction of a conversation, as it travels between the engine and a warm worker: pieces, and
 * then exactly one empty piece for the end.
 */
public final class LiveFrames {
  public static final int PIECE_BYTES = 8192;

  private LiveFrames() {}

  /** Sends each write at once. */
  public static final class Sender extends OutputStream {
    private final WireOut out;
    private boolean isClosed;

    public Sender(WireOut out) {
      this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      if (!isClosed) {
        for (int done = 0; done < length; done += PIECE_BYTES) {
          int count = Math.min(PIECE_BYTES, length - done);
          out.writeInt(count);
          out.write(bytes, offset + done, count);
        }
        out.flush();
      }
    }

    @Override
    public synchronized void close() throws IOException {
      if (!isClosed) {
        isClosed = true;
        out.writeInt(0);
        out.flush();
      }
    }
  }

  /** Reads as from a pipe: it waits for one byte, and takes all that has come. */
  public static final class Receiver extends InputStream {
    private final WireIn in;
    private ByteArrayInputStream piece = new ByteArrayInputStream(new byte[0]);
    private boolean hasEnded;

    public Receiver(WireIn in) {
      this.in = in;
    }

    @Override
    public synchronized int read() throws IOException {
      fill();
      return piece.read();
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
      if (length == 0) {
        return 0;
      }
      fill();
      return piece.read(bytes, offset, length);
    }

    @Override
    public synchronized int available() throws IOException {
      if (piece.available() == 0 && in.available() > 0) {
        fill();
      }
      return piece.available();
    }

    /** Passes over the rest, so that the next message can be read. */
    @Override
    public void close() throws IOException {
      transferTo(OutputStream.nullOutputStream());
    }

    private void fill() throws IOException {
      if (piece.available() == 0 && !hasEnded) {
        int length = in.readInt();
        if (length < 0 || length > PIECE_BYTES) {
          throw new StreamCorruptedException("piece too long");
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        piece = new ByteArrayInputStream(bytes);
        hasEnded = length == 0;
      }
    }
  }
}
