package dev.birdie.job;

/** Told, from any thread, how far some work has come, in a line for the person who waits. */
public interface Progress {
  Progress SILENT = status -> {};

  void report(String status);
}
