package dev.birdie.worker.screen;

/** How a statement ends, unless it returns a value; then it gives that. */
enum Flow {
  ONWARDS,
  BREAK,
  CONTINUE,
  /** What a method with no value returns. */
  DONE
}
