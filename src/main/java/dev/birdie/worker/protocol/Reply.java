package dev.birdie.worker.protocol;

/** The word that a warm worker adds to each answer; every worker also opens with {@link #IDLE}. */
public enum Reply {
  /** Another outcome follows. */
  MORE,
  /** It waits for a request, even if feeds were left over. */
  IDLE,
  /** It met an {@link Error} or very many exceptions, and must not be used again. */
  SPOILED;

  /** The exit status of a warm worker that had no heap left to reply with. */
  public static final int OUT_OF_HEAP_STATUS = 86;
}
