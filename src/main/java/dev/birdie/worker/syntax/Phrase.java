package dev.birdie.worker.syntax;

/** The text of an expression, which knows where it needs parentheses. */
public record Phrase(String text, Precedence precedence) {
  /** The text for a place that allows nothing looser than {@code allowed}. */
  public String within(Precedence allowed) {
    return precedence.compareTo(allowed) < 0 ? "(" + text + ")" : " " + text + " ";
  }
}
