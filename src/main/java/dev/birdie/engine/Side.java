package dev.birdie.engine;

/** Whose work a worker does; no two sides share a process. */
public enum Side {
  ENTRY,
  COURSE,
  /** Reads an entry's syntax for a tool, and keeps what it has loaded for that. */
  SYNTAX
}
