package dev.birdie.worker.shim;

import java.io.IOException;
import java.net.URL;
import java.nio.file.FileSystems;
import org.jspecify.annotations.Nullable;

/** The fresh lane's files, which are real and lie in the real working folder. */
public final class RealFiles {
  private static volatile @Nullable WorkingFolder folder;

  private RealFiles() {}

  /** Makes {@code input}, if given, the content of any file read without having been written. */
  public static void redirect(byte @Nullable [] input) throws IOException {
    folder = input == null ? null : new WorkingFolder(FileSystems.getDefault(), input);
  }

  /** Returns the file that stands for a class path resource, if files are being redirected. */
  public static @Nullable URL resource(String name) throws IOException {
    WorkingFolder redirecting = folder;
    return redirecting == null ? null : redirecting.resolve(name, Access.READ).toUri().toURL();
  }

  static @Nullable WorkingFolder folder() {
    return folder;
  }
}
