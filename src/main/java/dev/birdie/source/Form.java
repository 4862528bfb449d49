package dev.birdie.source;

import java.util.Locale;

/** The three things that an entry can be. */
public enum Form {
  PROGRAM,
  METHOD,
  LAMBDA;

  /** The name in JSON, TOML and flags. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
