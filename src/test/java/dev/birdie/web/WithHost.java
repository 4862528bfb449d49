package dev.birdie.web;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test its own server, on the course of sums. */
abstract class WithHost {
  @TempDir Path root;
  Host host;

  @BeforeEach
  void start() {
    host = new Host(Host.sums(root), Host.OPEN);
  }

  @AfterEach
  void stop() {
    if (host != null) {
      host.close();
    }
  }
}
