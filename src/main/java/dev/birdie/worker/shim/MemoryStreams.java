package dev.birdie.worker.shim;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.OpenOption;

/** The types that take the place of {@code java.io}'s four file streams in a warm-lane entry. */
public final class MemoryStreams {
  private MemoryStreams() {}

  /** Stands in for {@code FileInputStream}. */
  public static class Input extends FilterInputStream {
    public Input(String name) throws FileNotFoundException {
      super(MemoryDisk.running().open(name, Access.READ, Files::newInputStream));
    }

    public Input(File file) throws FileNotFoundException {
      this(file.getPath());
    }

    public Input(FileDescriptor descriptor) throws IOException {
      super(descriptor == FileDescriptor.in ? StandardStreams.STDIN : unreadable());
    }

    private static InputStream unreadable() throws IOException {
      InputStream stream = InputStream.nullInputStream();
      stream.close();
      return stream;
    }
  }

  /** Stands in for {@code FileOutputStream}. */
  public static class Output extends OutputStream {
    private final OutputStream out;

    Output(OutputStream out) {
      this.out = out;
    }

    public Output(String name, boolean append) throws FileNotFoundException {
      this(open(name, append ? APPEND : TRUNCATE_EXISTING));
    }

    public Output(String name) throws FileNotFoundException {
      this(name, false);
    }

    public Output(File file, boolean append) throws FileNotFoundException {
      this(file.getPath(), append);
    }

    public Output(File file) throws FileNotFoundException {
      this(file, false);
    }

    public Output(FileDescriptor descriptor) throws IOException {
      this(open(descriptor));
    }

    private static OutputStream open(String name, OpenOption start) throws FileNotFoundException {
      return MemoryDisk.running()
          .open(name, Access.WRITE, file -> Files.newOutputStream(file, CREATE, start));
    }

    private static OutputStream open(FileDescriptor descriptor) throws IOException {
      if (descriptor == FileDescriptor.out) {
        return StandardStreams.STDOUT;
      }
      if (descriptor == FileDescriptor.err) {
        return StandardStreams.STDERR;
      }
      OutputStream unwritable = OutputStream.nullOutputStream();
      unwritable.close();
      return unwritable;
    }

    @Override
    public void write(int value) throws IOException {
      send(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
      send(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      send(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
      out.close();
    }

    private void send(byte[] bytes, int offset, int length) throws IOException {
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        throw World.running().unlessDiskIsFull(e);
      }
    }
  }

  /** Stands in for {@code FileReader}. */
  public static class Reader extends InputStreamReader {
    public Reader(String name, Charset charset) throws FileNotFoundException {
      super(new Input(name), charset);
    }

    public Reader(String name) throws FileNotFoundException {
      super(new Input(name));
    }

    public Reader(File file, Charset charset) throws FileNotFoundException {
      super(new Input(file), charset);
    }

    public Reader(File file) throws FileNotFoundException {
      super(new Input(file));
    }

    public Reader(FileDescriptor descriptor) throws IOException {
      super(new Input(descriptor));
    }
  }

  /** Stands in for {@code FileWriter}. */
  public static class Writer extends OutputStreamWriter {
    public Writer(String name, Charset charset, boolean append) throws FileNotFoundException {
      super(new Output(name, append), charset);
    }

    public Writer(String name, Charset charset) throws FileNotFoundException {
      super(new Output(name), charset);
    }

    public Writer(String name, boolean append) throws FileNotFoundException {
      super(new Output(name, append));
    }

    public Writer(String name) throws FileNotFoundException {
      super(new Output(name));
    }

    public Writer(File file, Charset charset, boolean append) throws FileNotFoundException {
      super(new Output(file, append), charset);
    }

    public Writer(File file, Charset charset) throws FileNotFoundException {
      super(new Output(file), charset);
    }

    public Writer(File file, boolean append) throws FileNotFoundException {
      super(new Output(file, append));
    }

    public Writer(File file) throws FileNotFoundException {
      super(new Output(file));
    }

    public Writer(FileDescriptor descriptor) throws IOException {
      super(new Output(descriptor));
    }
  }
}
