package dev.birdie.worker.shim;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** What an entry is about to do with a file, which decides whether it finds the input there. */
public enum Access {
  /** Looks at the file. */
  READ,
  /** Makes the file, or adds to it, without looking. */
  WRITE,
  /** Changes or removes a file that it expects to be there. */
  UPDATE;

  /** Returns the access of a {@code RandomAccessFile} mode. */
  public static Access of(String mode) {
    return mode.equals("r") ? READ : UPDATE;
  }

  /** Returns the access of a channel's options. */
  public static Access of(OpenOption[] options) {
    return of(new HashSet<>(Arrays.asList(options)));
  }

  /** Returns the access of a channel's options. */
  public static Access of(Set<? extends OpenOption> options) {
    if (options.contains(APPEND)) {
      return WRITE;
    }
    if (!options.contains(StandardOpenOption.WRITE)) {
      return READ;
    }
    boolean starts =
        options.contains(CREATE)
            || options.contains(CREATE_NEW)
            || options.contains(TRUNCATE_EXISTING);
    return starts ? WRITE : UPDATE;
  }
}
