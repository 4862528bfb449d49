package dev.birdie.worker.protocol;

import java.util.regex.Pattern;

/** Takes the names of Birdie's own classes out of what javac and the JVM say about an entry. */
public final class HarnessNames {
  private static final String WRAPPER = "\\$Entry\\d*";

  private static final Pattern LINES =
      Pattern.compile(
          "(?m)^\\h*at (dev\\.birdie\\.|com\\.google\\.common\\.|java\\.base/jdk\\.internal\\.reflect\\.).*\\R?"
              + "|\\R *location: class "
              + WRAPPER
              + "$");

  private static final Pattern LOADER =
      Pattern.compile("dev\\.birdie\\.worker\\.guard\\.EntryLoader @\\w+");

  private HarnessNames() {}

  public static String hide(String text) {
    if (!text.contains("$") && !text.contains("dev.birdie.")) {
      return text;
    }
    return LOADER
        .matcher(LINES.matcher(text).replaceAll(""))
        .replaceAll("'app'")
        .replaceAll(WRAPPER + "\\.\\$F\\d+", "the lambda's type")
        .replaceAll("lambda\\$\\$f\\$\\d+|(?<=method )\\$f\\(\\)", "lambda")
        .replaceAll(WRAPPER, "Entry");
  }
}
