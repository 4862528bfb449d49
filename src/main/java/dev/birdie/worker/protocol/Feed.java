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
 */
public record Feed(
    byte[] stdin,
    List<String> arguments,
    Map<String, byte[]> files,
    byte @Nullable [] anyFile,
    boolean isSecret) {

  public Feed(
      byte[] stdin, List<String> arguments, Map<String, byte[]> files, byte @Nullable [] anyFile) {
    this(stdin, arguments, files, anyFile, false);
  }

  public Feed withSecrecy(boolean secret) {
    return secret == isSecret ? this : new Feed(stdin, arguments, files, anyFile, secret);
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
  }

  static Feed read(WireIn in) throws IOException {
    return new Feed(in.blob(), in.texts(), in.blobs(), in.readBoolean() ? in.blob() : null);
  }
}
