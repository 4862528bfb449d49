package dev.birdie.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** A conversation as text: {@code >} starts what the entry said, and {@code <} what it was told. */
public final class Transcript {
  private static final int MAX_BYTES = 4 << 20;

  private final ByteArrayOutputStream text = new ByteArrayOutputStream();

  /** Whose line is unfinished; 0 if none is. */
  private char open;

  Transcript() {}

  /** That of a run which was given all its input at once. */
  public static String of(byte[] told, byte[] said) {
    Transcript both = new Transcript();
    both.add('<', told, told.length);
    both.add('>', said, said.length);
    return both.toString();
  }

  synchronized void add(char mark, byte[] bytes, int length) {
    for (int i = 0; i < length && text.size() < MAX_BYTES; i++) {
      if (open != mark) {
        text.writeBytes(((open == 0 ? "" : "\n") + mark + ' ').getBytes(UTF_8));
      }
      text.write(bytes[i]);
      open = bytes[i] == '\n' ? 0 : mark;
    }
  }

  @Override
  public synchronized String toString() {
    return text.toString(UTF_8)
        + (open == 0 ? "" : "\n")
        + (text.size() < MAX_BYTES ? "" : "… and more\n");
  }
}
