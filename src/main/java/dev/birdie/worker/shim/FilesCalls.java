package dev.birdie.worker.shim;

import static dev.birdie.worker.shim.MemoryDisk.filling;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;

/** Stand-ins for the methods of {@link Files} that can fill the disk; paths come redirected. */
public final class FilesCalls {
  private FilesCalls() {}

  public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
    return new MemoryStreams.Output(Files.newOutputStream(path, options));
  }

  public static BufferedWriter newBufferedWriter(Path path, OpenOption... options)
      throws IOException {
    return newBufferedWriter(path, UTF_8, options);
  }

  public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
      throws IOException {
    return new BufferedWriter(
        new OutputStreamWriter(newOutputStream(path, options), charset.newEncoder()));
  }

  public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
    return filling(() -> Files.write(path, bytes, options));
  }

  public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
      throws IOException {
    return write(path, lines, UTF_8, options);
  }

  public static Path write(
      Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
      throws IOException {
    return filling(() -> Files.write(path, lines, charset, options));
  }

  public static Path writeString(Path path, CharSequence text, OpenOption... options)
      throws IOException {
    return writeString(path, text, UTF_8, options);
  }

  public static Path writeString(
      Path path, CharSequence text, Charset charset, OpenOption... options) throws IOException {
    return filling(() -> Files.writeString(path, text, charset, options));
  }
}
