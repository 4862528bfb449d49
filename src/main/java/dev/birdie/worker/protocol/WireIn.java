package dev.birdie.worker.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads messages from a peer that may lie: no length is believed beyond the message's allowance.
 */
public final class WireIn extends DataInputStream {
  /** What an empty element is charged, since it still takes memory. */
  private static final int ELEMENT_COST = 16;

  private long allowance = Long.MAX_VALUE;

  /** How to read one value. */
  public interface Decoder<T> {
    T read(WireIn in) throws IOException;
  }

  public WireIn(InputStream in) {
    super(new UnlockedBuffer(in));
  }

  /**
   * One thread reads it, a few bytes at a time, and a lock for each would cost more than they do.
   */
  private static final class UnlockedBuffer extends BufferedInputStream {
    UnlockedBuffer(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      return pos < count ? buf[pos++] & 0xff : super.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (length > count - pos) {
        return super.read(bytes, offset, length);
      }
      System.arraycopy(buf, pos, bytes, offset, length);
      pos += length;
      return length;
    }
  }

  /** Reads one message that may hold about {@code maxBytes} at most. */
  public <T> T message(long maxBytes, Decoder<T> decoder) throws IOException {
    allowance = maxBytes;
    return decoder.read(this);
  }

  public byte[] blob() throws IOException {
    byte[] bytes = new byte[count(1)];
    readFully(bytes);
    return bytes;
  }

  public String text() throws IOException {
    return new String(blob(), UTF_8);
  }

  public <E extends Enum<E>> E constant(E[] constants) throws IOException {
    int ordinal = readUnsignedByte();
    if (ordinal >= constants.length) {
      throw new StreamCorruptedException("unknown constant " + ordinal);
    }
    return constants[ordinal];
  }

  public <T> List<T> list(Decoder<T> decoder) throws IOException {
    List<T> values = new ArrayList<>();
    for (int left = count(ELEMENT_COST); left > 0; left--) {
      values.add(decoder.read(this));
    }
    return values;
  }

  List<String> texts() throws IOException {
    return list(WireIn::text);
  }

  Map<String, byte[]> blobs() throws IOException {
    Map<String, byte[]> named = new LinkedHashMap<>();
    for (int left = count(ELEMENT_COST); left > 0; left--) {
      named.put(text(), blob());
    }
    return named;
  }

  private int count(int costEach) throws IOException {
    int count = readInt();
    allowance -= (long) count * costEach;
    if (count < 0 || allowance < 0) {
      throw new StreamCorruptedException("message too long");
    }
    return count;
  }
}
