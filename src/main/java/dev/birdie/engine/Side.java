package dev.birdie.engine;

/** Whose work a worker does; no two sides share a process. */
public enum Side {
  ENTRY,
  COURSE,
  /** Compiles trim's texts, so that one that runs away cannot take a warm javac with it. */
  DRAFTS,
  /** Reads an entry's syntax for a tool, and keeps what it has loaded for that. */
  SYNTAX
}
