package dev.birdie.source;

/** The levels of Java's precedence that arithmetic has, loosest first. */
public enum Tightness {
  CONDITIONAL,
  BIT_OR,
  XOR,
  BIT_AND,
  EQUALITY,
  RELATION,
  SHIFT,
  SUM,
  PRODUCT,
  PREFIX,
  PRIMARY;

  /** The bytes of the parentheses that an expression of this level needs in such a place. */
  public int parenthesesIn(Tightness place) {
    return ordinal() < place.ordinal() ? 2 : 0;
  }
}
