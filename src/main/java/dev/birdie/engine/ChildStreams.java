package dev.birdie.engine;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;

/** Reads the streams of a child that serves one run, and whose streams are that run's own. */
record ChildStreams(Child child) {
  private static final int TAIL_BYTES = 8192;

  /** In a conversation, it is passed on as it comes. */
  byte[] readStdout(int maxBytes, Optional<Line> line) {
    try (InputStream stdout = child.process().getInputStream()) {
      return line.isPresent() ? line.get().relay(stdout, maxBytes) : stdout.readNBytes(maxBytes);
    } catch (IOException killed) {
      return new byte[0];
    }
  }

  /** Keeps the start, for the golfer, and the end, for the receipt. */
  byte[] readStderr(int headBytes) {
    byte[] head = {};
    byte[] tail = {};
    try (InputStream stderr = child.process().getErrorStream()) {
      head = stderr.readNBytes(headBytes);
      for (byte[] next; (next = stderr.readNBytes(TAIL_BYTES)).length > 0; ) {
        byte[] both = Bytes.concat(tail, next);
        tail = Arrays.copyOfRange(both, Math.max(0, both.length - TAIL_BYTES), both.length);
      }
    } catch (IOException killed) {
      // What was read so far will do.
    }
    return Bytes.concat(head, tail);
  }
}
