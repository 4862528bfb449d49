package dev.birdie.worker.syntax;

import dev.birdie.source.Lexer;

/** The text of an expression, which knows where it needs parentheses. */
public record Phrase(String text, Precedence precedence) {
  public static Phrase primary(String text) {
    return new Phrase(text, Precedence.PRIMARY);
  }

  /** This and another, with a binary operator between them. */
  public Phrase then(String operator, Phrase right) {
    Precedence binding = Precedence.ofOperator(operator);
    String joined =
        within(binding) + operator + right.within(Precedence.values()[binding.ordinal() + 1]);
    return new Phrase(Lexer.squeeze(joined), binding);
  }

  /** The text for a place that allows nothing looser than {@code allowed}. */
  public String within(Precedence allowed) {
    return precedence.compareTo(allowed) < 0 ? "(" + text + ")" : " " + text + " ";
  }
}
