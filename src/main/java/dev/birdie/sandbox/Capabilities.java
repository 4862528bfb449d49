package dev.birdie.sandbox;

import java.io.IOException;

/** Root's privileges, which Linux keeps for each thread. */
final class Capabilities {
  private static final int VERSION_3 = 0x20080522;

  private Capabilities() {}

  /** For good, so the thread must be no pool's, and must start no other. */
  static void dropOnThisThread() throws IOException {
    try (Arena arena = new Arena()) {
      Libc.require("capset", arena.ints(VERSION_3, 0), arena.ints(0, 0, 0, 0, 0, 0));
    }
  }
}
