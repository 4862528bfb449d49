package dev.birdie.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.cli.context.Exit;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * What a resident tells one launcher. Each message is a line, and the text of a stream follows its
 * line in the ASCII that {@code printf %b} reads, since a shell cannot hold every byte.
 */
final class ClientPipe implements AutoCloseable {
  private static final int PIECE_BYTES = 8192;

  private final OutputStream pipe;
  private volatile boolean isBroken;

  /** With no reader, as when the launcher has just gone, opening it to write would block. */
  ClientPipe(Path descriptor) throws IOException {
    Closeable reader =
        FileChannel.open(descriptor, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try (reader) {
      pipe = new FileOutputStream(descriptor.toFile(), true);
    }
  }

  /** Shows that this process is alive; returns whether the launcher is. */
  boolean beat() {
    send("", "");
    return !isBroken;
  }

  PrintStream stdout() {
    return stream("out");
  }

  PrintStream stderr() {
    return stream("err");
  }

  /** Has the launcher copy its stdin to a file, and then knock again. */
  void askForStdin(Path file) {
    sendText("in", file.toString().getBytes(UTF_8));
  }

  void exit(Exit exit) {
    send("exit " + exit.ordinal(), "");
  }

  /** Sends the launcher to a new resident. */
  void turnAway() {
    send("again", "");
  }

  private PrintStream stream(String name) {
    OutputStream pieces =
        new OutputStream() {
          @Override
          public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            for (int at = offset; at < offset + length; at += PIECE_BYTES) {
              sendText(
                  name, Arrays.copyOfRange(bytes, at, Math.min(offset + length, at + PIECE_BYTES)));
            }
          }
        };
    return new PrintStream(pieces, true, UTF_8);
  }

  private void sendText(String kind, byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (byte each : bytes) {
      if (each == '\n' || (each >= ' ' && each <= '~' && each != '\\')) {
        text.append((char) each);
      } else {
        text.append("\\x").append(HexFormat.of().toHexDigits(each));
      }
    }
    send(kind + " " + text.length(), text.toString());
  }

  private synchronized void send(String line, String text) {
    try {
      pipe.write((line + "\n" + text).getBytes(UTF_8));
    } catch (IOException gone) {
      isBroken = true;
    }
  }

  @Override
  public void close() throws IOException {
    pipe.close();
  }
}
