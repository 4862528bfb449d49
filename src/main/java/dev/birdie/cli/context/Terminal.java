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
    String ttys = listed != null ? listed : System.console() == null ? "" : "1";
    Map<String, String> variables = environment.variables();
    boolean wantsColour =
        !variables.containsKey("NO_COLOR") && !"dumb".equals(variables.get("TERM"));
    return new Terminal(
        System.in,
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        ttys.contains("1"),
        ttys.contains("2"),
        listed != null && ttys.contains("1") && wantsColour ? Style.COLOUR : Style.PLAIN);
  }

  /** Replaces the line of progress on a terminal; empty text clears it. */
  public void status(String text) {
    if (errIsTty) {
      err.print("\r\033[K" + Visible.line(text));
    }
  }
}
