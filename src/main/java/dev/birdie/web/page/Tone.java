package dev.birdie.web.page;

import java.util.Locale;

/** Whether news is good for its reader. */
public enum Tone {
  GOOD,
  BAD;

  public String style() {
    return name().toLowerCase(Locale.ROOT);
  }
}
