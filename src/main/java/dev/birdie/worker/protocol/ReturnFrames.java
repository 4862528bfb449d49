package dev.birdie.worker.protocol;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.birdie.worker.protocol.Outcome.Return;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Carries {@link Outcome#returns} out of a fresh worker, which has no stream but the entry's own.
 * Only stdout keeps them in order with what is printed, so they go there, behind a random key that
 * no output will hold.
 */
public record ReturnFrames(long key) {
  public static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;

  public byte[] frame(byte[] value) {
    return Bytes.concat(Longs.toByteArray(key), Ints.toByteArray(value.length), value);
  }

  /** Adds the frames in a stream to {@code returns}, and gives back what was printed. */
  public byte[] takeOut(byte[] stream, List<Return> returns) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    ByteBuffer bytes = ByteBuffer.wrap(stream);
    int start = 0;
    for (int at = 0; at + HEADER_BYTES <= stream.length; at = Math.max(at + 1, start)) {
      if (bytes.getLong(at) == key) {
        printed.write(stream, start, at - start);
        int from = at + HEADER_BYTES;
        long end = from + Integer.toUnsignedLong(bytes.getInt(at + Long.BYTES));
        start = (int) Math.min(end, stream.length);
        if (start == end) {
          returns.add(new Return(printed.size(), Arrays.copyOfRange(stream, from, start)));
        }
      }
    }
    printed.write(stream, start, stream.length - start);
    return printed.toByteArray();
  }
}
