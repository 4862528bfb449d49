package dev.birdie.worker.protocol;

import dev.birdie.source.Form;

/** What the result has to be: an entry of this form, for this version of Java. */
public record Target(Form form, int release) {
  public boolean hasVar() {
    return release >= 10;
  }

  public boolean hasCompactSource() {
    return release >= 25;
  }
}
