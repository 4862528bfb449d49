package dev.birdie.worker.shim;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.OpenOption;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code RandomAccessFile}, with the members that the allowlist names. */
public class MemoryRandomAccessFile implements Closeable {
  private final FileChannel channel;
  private final DataInputStream in;
  private final DataOutputStream out = new DataOutputStream(new Sink());

  public MemoryRandomAccessFile(String name, String mode) throws FileNotFoundException {
    Set<OpenOption> options =
        switch (mode) {
          case "r" -> Set.of(READ);
          case "rw", "rws", "rwd" -> Set.of(READ, WRITE, CREATE);
          default -> throw new IllegalArgumentException("Illegal mode \"" + mode + "\"");
        };
    channel =
        MemoryDisk.running().open(name, Access.of(mode), file -> FileChannel.open(file, options));
    in = new DataInputStream(Channels.newInputStream(channel));
  }

  public MemoryRandomAccessFile(File file, String mode) throws FileNotFoundException {
    this(file.getPath(), mode);
  }

  public long length() throws IOException {
    return channel.size();
  }

  public long getFilePointer() throws IOException {
    return channel.position();
  }

  public void seek(long position) throws IOException {
    if (position < 0) {
      throw new IOException("Negative seek offset");
    }
    channel.position(position);
  }

  public int skipBytes(int count) throws IOException {
    if (count <= 0) {
      return 0;
    }
    long start = getFilePointer();
    seek(Math.min(start + count, length()));
    return (int) (getFilePointer() - start);
  }

  public int read() throws IOException {
    return in.read();
  }

  public int read(byte[] bytes) throws IOException {
    return in.read(bytes);
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    return in.read(bytes, offset, length);
  }

  public final void readFully(byte[] bytes) throws IOException {
    in.readFully(bytes);
  }

  public final void readFully(byte[] bytes, int offset, int length) throws IOException {
    in.readFully(bytes, offset, length);
  }

  public final byte readByte() throws IOException {
    return in.readByte();
  }

  public final int readInt() throws IOException {
    return in.readInt();
  }

  public final long readLong() throws IOException {
    return in.readLong();
  }

  public final @Nullable String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    int next = read();
    for (; next != -1 && next != '\n' && next != '\r'; next = read()) {
      line.append((char) next);
    }
    long end = getFilePointer();
    if (next == '\r' && read() != '\n') {
      seek(end);
    }
    return next == -1 && line.isEmpty() ? null : line.toString();
  }

  public void write(int value) throws IOException {
    out.write(value);
  }

  public void write(byte[] bytes) throws IOException {
    out.write(bytes);
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    out.write(bytes, offset, length);
  }

  public final void writeBytes(String text) throws IOException {
    out.writeBytes(text);
  }

  public final void writeInt(int value) throws IOException {
    out.writeInt(value);
  }

  public final void writeLong(long value) throws IOException {
    out.writeLong(value);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private final class Sink extends OutputStream {
    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      MemoryDisk.running().requireRoomFor(channel.position() + length);
      try {
        MemoryDisk.filling(() -> channel.write(ByteBuffer.wrap(bytes, offset, length)));
      } catch (NonWritableChannelException e) {
        throw new IOException("Bad file descriptor");
      }
    }
  }
}
