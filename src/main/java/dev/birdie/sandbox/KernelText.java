package dev.birdie.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A small file of labelled numbers, as {@code /proc} writes them. */
record KernelText(String text) {
  /** Reads with a plain stream, which an interrupt does not close, and takes any bytes. */
  static KernelText read(Path file) throws IOException {
    try (InputStream in = new FileInputStream(file.toFile())) {
      return new KernelText(new String(in.readAllBytes(), ISO_8859_1));
    }
  }

  /** The number after the label that starts a line, or 0 when there is none. */
  long numberAfter(String label) {
    int line = ("\n" + text).indexOf("\n" + label);
    if (line < 0) {
      return 0;
    }
    int start = line + label.length();
    while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    int end = start;
    while (end < text.length() && Character.isDigit(text.charAt(end))) {
      end++;
    }
    return start == end ? 0 : Long.parseLong(text, start, end, 10);
  }

  /** The fields of a {@code stat} file after the name, which a thread can set to anything. */
  String[] statFields() {
    return text.substring(text.lastIndexOf(')') + 1).strip().split(" ");
  }
}
