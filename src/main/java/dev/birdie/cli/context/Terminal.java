package dev.birdie.cli.context;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.engine.Environment;
import dev.birdie.report.Style;
import dev.birdie.report.Visible;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;

/** A command's three streams, and whether a person is at the other end of the last two. */
public record Terminal(
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean outIsTty,
    boolean errIsTty,
    Style style) {
  /** Java 17 cannot ask about one stream, so the launcher lists the descriptors that are ttys. */
  public static Terminal ofThisProcess(Environment environment) {
    String listed = System.getProperty("birdie.ttys");
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    return listed == null
        ? new Terminal(System.in, out, err, System.console() != null, false, Style.PLAIN)
        : of(System.in, out, err, listed, environment);
  }

  /** The {@code ttys} are as the launcher lists them. */
  public static Terminal of(
      InputStream in, PrintStream out, PrintStream err, String ttys, Environment environment) {
    Map<String, String> variables = environment.variables();
    boolean wantsColour =
        !variables.containsKey("NO_COLOR") && !"dumb".equals(variables.get("TERM"));
    return new Terminal(
        in,
        out,
        err,
        ttys.contains("1"),
        ttys.contains("2"),
        ttys.contains("1") && wantsColour ? Style.COLOUR : Style.PLAIN);
  }

  /** Replaces the line of progress on a terminal; empty text clears it. */
  public void status(String text) {
    if (errIsTty) {
      err.print("\r\033[K" + Visible.line(text));
    }
  }
}
