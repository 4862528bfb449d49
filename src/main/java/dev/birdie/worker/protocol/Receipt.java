package dev.birdie.worker.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * What a fresh worker adds to its stderr as it ends. The entry could write one too, so it can only
 * add to what the engine measured itself, or own up to running out of memory.
 */
public record Receipt(Ending ending, long cpuNanos, long allocatedBytes) {
  private static final List<Ending> ENDINGS =
      List.of(Ending.EXITED, Ending.HEAP, Ending.NATIVE_MEMORY, Ending.THREADS);
  private static final String MARK = "\0birdie-receipt\0";
  private static final int LENGTH = MARK.length() + 1 + 2 * Long.BYTES;

  public byte[] toBytes() {
    return ByteBuffer.allocate(LENGTH)
        .put(MARK.getBytes(ISO_8859_1))
        .put((byte) Math.max(0, ENDINGS.indexOf(ending)))
        .putLong(cpuNanos)
        .putLong(allocatedBytes)
        .array();
  }

  /** The last receipt in some stderr. */
  public static Optional<Receipt> findIn(byte[] stderr) {
    int start = new String(stderr, ISO_8859_1).lastIndexOf(MARK, stderr.length - LENGTH);
    if (start < 0) {
      return Optional.empty();
    }
    ByteBuffer fields = ByteBuffer.wrap(stderr).position(start + MARK.length());
    return Optional.of(
        new Receipt(
            ENDINGS.get(Math.floorMod(fields.get(), ENDINGS.size())),
            Math.max(0, fields.getLong()),
            Math.max(0, fields.getLong())));
  }

  /** Some stderr without its receipts; an uncaught exception is printed after one. */
  public static byte[] removeFrom(byte[] stderr) {
    StringBuilder text = new StringBuilder(new String(stderr, ISO_8859_1));
    for (int start = text.indexOf(MARK); start >= 0; start = text.indexOf(MARK, start)) {
      text.delete(start, start + LENGTH);
    }
    return text.toString().getBytes(ISO_8859_1);
  }
}
