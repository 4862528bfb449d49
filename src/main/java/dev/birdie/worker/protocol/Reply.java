package dev.birdie.worker.protocol;

/** The word that a warm worker adds to each answer; every worker also opens with {@link #IDLE}. */
public enum Reply {
  /** Another outcome follows. */
  MORE,
  /** It waits for a request, even if feeds were left over. */
  IDLE,
  /** Its last outcome is in doubt, and it must not be used again. */
  SPOILED;

  /** The exit status of a warm worker that had no heap left to reply with. */
  public static final int OUT_OF_HEAP_STATUS = 86;

  /** The exit status of a private worker whose entry went on after its run had ended. */
  public static final int GAVE_UP_STATUS = 87;
}
