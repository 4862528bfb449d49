package dev.birdie.sandbox;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Native memory for the arguments of calls, handed out as addresses and freed all at once. */
final class Arena implements AutoCloseable {
  /** The encoding in which the JDK itself gives file names to the kernel. */
  static final Charset FILE_NAMES =
      Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

  private final List<Long> blocks = new ArrayList<>();

  long ints(int... values) {
    long address = allocate(Integer.BYTES * values.length);
    new Pointer(address).write(0, values, 0, values.length);
    return address;
  }

  long longs(long... values) {
    long address = allocate(Long.BYTES * values.length);
    new Pointer(address).write(0, values, 0, values.length);
    return address;
  }

  long string(String text) {
    if (text.indexOf(0) >= 0) {
      throw new IllegalArgumentException("a command cannot hold a NUL character");
    }
    return string(text.getBytes(FILE_NAMES));
  }

  long string(byte[] bytes) {
    long address = allocate(bytes.length + 1);
    new Pointer(address).write(0, Arrays.copyOf(bytes, bytes.length + 1), 0, bytes.length + 1);
    return address;
  }

  /** An array of strings that ends in a null pointer. */
  long strings(List<String> texts) {
    long[] addresses = new long[texts.size() + 1];
    for (int i = 0; i < texts.size(); i++) {
      addresses[i] = string(texts.get(i));
    }
    return longs(addresses);
  }

  static int intAt(long address, int index) {
    return new Pointer(address).getInt((long) Integer.BYTES * index);
  }

  static long longAt(long address, int index) {
    return new Pointer(address).getLong((long) Long.BYTES * index);
  }

  /** Not cleared. */
  long allocate(int bytes) {
    long address = Native.malloc(Math.max(1, bytes));
    if (address == 0) {
      throw new OutOfMemoryError("no native memory is left");
    }
    blocks.add(address);
    return address;
  }

  @Override
  public void close() {
    for (long address : blocks) {
      Native.free(address);
    }
    blocks.clear();
  }
}
