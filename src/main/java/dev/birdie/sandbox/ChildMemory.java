package dev.birdie.sandbox;

import com.sun.jna.Pointer;
import java.io.IOException;

/** A child's memory, through a descriptor that stays with it even if its id is reused. */
final class ChildMemory implements AutoCloseable {
  private static final long O_RDWR = 2;

  private final int descriptor;
  private final Arena arena = new Arena();
  private final long buffer = arena.allocate(RawPath.MAX_BYTES + 1);

  private ChildMemory(int descriptor) {
    this.descriptor = descriptor;
  }

  static ChildMemory of(long pid) throws IOException {
    try (Arena arena = new Arena()) {
      long name = arena.string("/proc/" + pid + "/mem");
      return new ChildMemory(Libc.require("open", name, O_RDWR | Libc.O_CLOEXEC));
    }
  }

  RawPath readPath(long address) throws CallFailure {
    int read = Math.max(0, Libc.call("pread", descriptor, buffer, RawPath.MAX_BYTES, address));
    Pointer bytes = new Pointer(buffer);
    bytes.setByte(read, (byte) 0);
    int length = (int) bytes.indexOf(0, (byte) 0);
    if (length == read) {
      throw new CallFailure(
          read == RawPath.MAX_BYTES ? CallFailure.ENAMETOOLONG : CallFailure.EFAULT);
    }
    return RawPath.at(buffer, length);
  }

  /** Sets these bits of the 64-bit word at the address. */
  void setBits(long address, long bits) throws CallFailure {
    if (Libc.call("pread", descriptor, buffer, Long.BYTES, address) != Long.BYTES) {
      throw new CallFailure(CallFailure.EFAULT);
    }
    new Pointer(buffer).setLong(0, Arena.longAt(buffer, 0) | bits);
    write(address, buffer, Long.BYTES);
  }

  void write(long address, long source, int bytes) throws CallFailure {
    if (Libc.call("pwrite", descriptor, source, bytes, address) != bytes) {
      throw new CallFailure(CallFailure.EFAULT);
    }
  }

  @Override
  public void close() {
    Libc.close(descriptor);
    arena.close();
  }
}
