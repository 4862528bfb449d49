package dev.birdie.worker.protocol;

/** What it takes to give a run classes that remember nothing. */
public enum StaticState {
  /** Nothing: there is no static initializer, and each static field is a constant. */
  NONE,
  /** Clearing their static fields, and running their initializers again. */
  RESETTABLE,
  /** Loading them again. */
  LASTING
}
