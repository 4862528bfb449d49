package dev.birdie.worker.shim;

import static java.util.Objects.requireNonNull;

import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * Stand-ins for members of {@code System}, {@code Runtime}, {@code Throwable}, {@code Boolean} and
 * {@code IO}, each with the name and parameters of the original, receiver first.
 */
public final class SystemCalls {
  private SystemCalls() {}

  public static @Nullable InputStream in() {
    return StandardStreams.running().in();
  }

  public static @Nullable PrintStream out() {
    return StandardStreams.running().out();
  }

  public static @Nullable PrintStream err() {
    return StandardStreams.running().err();
  }

  public static void setIn(@Nullable InputStream in) {
    StandardStreams.running().setIn(in);
  }

  public static void setOut(@Nullable PrintStream out) {
    StandardStreams.running().setOut(out);
  }

  public static void setErr(@Nullable PrintStream err) {
    StandardStreams.running().setErr(err);
  }

  public static @Nullable String getProperty(String key) {
    return World.running().properties().get(key);
  }

  public static @Nullable String getProperty(String key, @Nullable String otherwise) {
    String value = getProperty(key);
    return value == null ? otherwise : value;
  }

  public static boolean getBoolean(@Nullable String key) {
    return key != null && !key.isEmpty() && Boolean.parseBoolean(getProperty(key));
  }

  public static void exit(int status) {
    throw World.running().endByExit(status);
  }

  public static void exit(Runtime runtime, int status) {
    requireNonNull(runtime);
    exit(status);
  }

  public static void halt(Runtime runtime, int status) {
    exit(runtime, status);
  }

  public static void printStackTrace(Throwable thrown) {
    thrown.printStackTrace(requireNonNull(err()));
  }

  public static void println() {
    requireNonNull(out()).println();
  }

  public static void println(@Nullable Object value) {
    requireNonNull(out()).println(value);
  }

  public static void print(@Nullable Object value) {
    PrintStream out = requireNonNull(out());
    out.print(value);
    out.flush();
  }

  public static @Nullable String readln() {
    try {
      return StandardStreams.running().lines().readLine();
    } catch (IOException e) {
      throw new IOError(e);
    }
  }

  public static @Nullable String readln(@Nullable String prompt) {
    print(prompt);
    return readln();
  }
}
