package dev.birdie.sandbox;

import java.util.Locale;

/** The system calls that tell of a file by its path, none of which Landlock restricts. */
enum MetadataCall {
  STAT,
  LSTAT,
  NEWFSTATAT,
  STATX,
  STATFS,
  ACCESS,
  FACCESSAT,
  FACCESSAT2,
  READLINK,
  READLINKAT;

  String syscall() {
    return name().toLowerCase(Locale.ROOT);
  }
}
