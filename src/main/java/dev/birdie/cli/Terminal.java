package dev.birdie.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.report.Style;
import dev.birdie.report.Visible;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;

/** A command's three streams, and whether a person is at the other end of the last two. */
record Terminal(
    InputStream in, PrintStream out, PrintStream err, boolean outIsTty, boolean errIsTty) {

  /** Java 17 cannot ask about one stream, so the launcher lists the descriptors that are ttys. */
  static Terminal system() {
    String ttys = System.getProperty("birdie.ttys");
    if (ttys == null) {
      ttys = System.console() == null ? "" : "1";
    }
    return new Terminal(
        System.in,
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        ttys.contains("1"),
        ttys.contains("2"));
  }

  Style style() {
    boolean wanted = System.getenv("NO_COLOR") == null && !"dumb".equals(System.getenv("TERM"));
    return outIsTty && wanted && System.getProperty("birdie.ttys") != null
        ? Style.COLOUR
        : Style.PLAIN;
  }

  /** Replaces the line of progress on a terminal; empty text clears it. */
  void status(String text) {
    if (errIsTty) {
      err.print("\r\033[K" + Visible.line(text));
    }
  }
}
