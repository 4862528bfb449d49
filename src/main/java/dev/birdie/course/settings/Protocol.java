package dev.birdie.course.settings;

import java.util.Locale;

/** Whose arguments and exit statuses a checker or an interactor follows. */
public enum Protocol {
  KATTIS,
  TESTLIB;

  /** The name in TOML. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
