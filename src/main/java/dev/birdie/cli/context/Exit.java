package dev.birdie.cli.context;

/** The exit codes, in order from 0. */
public enum Exit {
  OK,
  FAILS,
  BAD_INPUT,
  OWN_FAULT;

  public static Exit okIf(boolean allIsWell) {
    return allIsWell ? OK : FAILS;
  }
}
