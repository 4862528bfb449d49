package dev.birdie.course;

import java.util.Locale;

/** Where a stored case came from, in the order that the groups are run. */
public enum Group {
  OFFICIAL,
  EDGE,
  FOUND,
  SECRET;

  /** The name of the group's folder. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
