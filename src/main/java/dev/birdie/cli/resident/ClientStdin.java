package dev.birdie.cli.resident;

import dev.birdie.sandbox.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/** A launcher's stdin, which is left untouched unless the command reads it. */
final class ClientStdin extends InputStream {
  private final ClientPipe pipe;
  private final CountDownLatch copied = new CountDownLatch(1);
  private @Nullable Scratch folder;
  private @Nullable InputStream copy;

  ClientStdin(ClientPipe pipe) {
    this.pipe = pipe;
  }

  void noteCopied() {
    copied.countDown();
  }

  @Override
  public int read() throws IOException {
    return opened().read();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    return opened().read(bytes, offset, length);
  }

  /** It goes by way of a file, so that the launcher still has it if this process dies. */
  private InputStream opened() throws IOException {
    if (copy == null) {
      folder = Scratch.create();
      Path file = Files.createFile(folder.path().resolve("stdin"));
      pipe.askForStdin(file);
      try {
        copied.await();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
      copy = Files.newInputStream(file);
    }
    return copy;
  }

  @Override
  public void close() throws IOException {
    if (copy != null) {
      copy.close();
    }
    if (folder != null) {
      folder.close();
    }
  }
}
