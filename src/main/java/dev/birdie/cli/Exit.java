package dev.birdie.cli;

/** The exit codes, in order from 0. */
enum Exit {
  OK,
  FAILS,
  BAD_INPUT,
  OWN_FAULT;

  static Exit okIf(boolean allIsWell) {
    return allIsWell ? OK : FAILS;
  }
}
