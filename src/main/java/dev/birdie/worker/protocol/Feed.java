package dev.birdie.worker.protocol;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that one run is given.
 *
 * @param arguments a program's command line, or the inputs that one function is called on in turn
 * @param files the content of the working folder, by name
 * @param anyFile the content of every file that is read without having been written
 * @param isSecret whether it must keep away from the processes of runs whose output is shown
 * @param compartment runs in different ones share no process, and one in its {@link #OWN} none
 * @param collected the folder whose files are part of the outcome; empty for none
 * @param isLive whether stdin and stdout are a conversation, and so must flow during the run
 */
public record Feed(
    byte[] stdin,
    List<String> arguments,
    Map<String, byte[]> files,
    byte @Nullable [] anyFile,
    boolean isSecret,
    int compartment,
    String collected,
    boolean isLive) {
  public static final int OWN = -1;

  public Feed(
      byte[] stdin, List<String> arguments, Map<String, byte[]> files, byte @Nullable [] anyFile) {
    this(stdin, arguments, files, anyFile, false, 0, "", false);
  }

  public Feed withSecrecy(boolean secret) {
    return secret == isSecret
        ? this
        : new Feed(stdin, arguments, files, anyFile, secret, compartment, collected, isLive);
  }

  public Feed inCompartment(int other) {
    return new Feed(stdin, arguments, files, anyFile, isSecret, other, collected, isLive);
  }

  public Feed collecting(String folder) {
    return new Feed(stdin, arguments, files, anyFile, isSecret, compartment, folder, isLive);
  }

  public Feed live() {
    return withoutStdin(true);
  }

  public Feed withoutStdin() {
    return withoutStdin(isLive);
  }

  private Feed withoutStdin(boolean live) {
    return new Feed(new byte[0], arguments, files, anyFile, isSecret, compartment, collected, live);
  }

  public static Feed ofStdin(byte[] stdin) {
    return new Feed(stdin, List.of(), Map.of(), null);
  }

  public static Feed ofArguments(List<String> arguments) {
    return new Feed(new byte[0], arguments, Map.of(), null);
  }

  public long size() {
    long size = stdin.length + (anyFile == null ? 0L : anyFile.length);
    for (String argument : arguments) {
      size += argument.length();
    }
    for (byte[] file : files.values()) {
      size += file.length;
    }
    return size;
  }

  void write(WireOut out) throws IOException {
    out.blob(stdin);
    out.texts(arguments);
    out.blobs(files);
    out.writeBoolean(anyFile != null);
    if (anyFile != null) {
      out.blob(anyFile);
    }
    out.text(collected);
    out.writeBoolean(isLive);
  }

  static Feed read(WireIn in) throws IOException {
    return new Feed(
        in.blob(),
        in.texts(),
        in.blobs(),
        in.readBoolean() ? in.blob() : null,
        false,
        0,
        in.text(),
        in.readBoolean());
  }
}
