package dev.birdie.course.settings;

import java.util.Locale;

/** Whose customs decide a verdict. */
public enum Rules {
  GOLF,
  CONTEST;

  /** The name in JSON, TOML and flags. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
