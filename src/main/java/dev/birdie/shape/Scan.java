package dev.birdie.shape;

import dev.birdie.source.BadInputException;

/** A place in a text that is being parsed. */
class Scan {
  private static final int DEEPEST = 100;

  final String text;
  int at;
  private int depth;

  Scan(String text) {
    this.text = text;
  }

  /** The next character after any white space; a newline at the end. */
  char peek() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at < text.length() ? text.charAt(at) : '\n';
  }

  boolean isAtEnd() {
    return peek() == '\n';
  }

  /** Takes the symbol or the whole word, if it comes next. */
  boolean take(String token) {
    peek();
    int end = at + token.length();
    boolean found = text.startsWith(token, at) && !(isWordPart(at) && isWordPart(end));
    at = found ? end : at;
    return found;
  }

  void expect(String token, String advice) {
    if (!take(token)) {
      throw unexpected(advice);
    }
  }

  /** The letters, digits and underscores that come next, if any. */
  String word() {
    peek();
    int start = at;
    while (isWordPart(at)) {
      at++;
    }
    return text.substring(start, at);
  }

  private boolean isWordPart(int index) {
    return index < text.length()
        && (Character.isLetterOrDigit(text.charAt(index)) || text.charAt(index) == '_');
  }

  /** The string in the quotes that come next, with the escapes of JSON, Python and Java. */
  String quoted() {
    char quote = peek();
    int start = at++;
    StringBuilder out = new StringBuilder();
    while (at < text.length() && text.charAt(at) != quote) {
      char c = text.charAt(at++);
      out.appendCodePoint(c == '\\' && at < text.length() ? escape() : c);
    }
    if (at++ == text.length()) {
      at = start;
      throw error("the string has no end. Close it with " + quote + ".");
    }
    return out.toString();
  }

  private int escape() {
    char c = text.charAt(at++);
    int known = "ntrbfsav\\'\"/".indexOf(c);
    if (known >= 0) {
      return "\n\t\r\b\f \7\13\\'\"/".charAt(known);
    }
    int hex = c == 'x' ? 2 : c == 'u' ? 4 : c == 'U' ? 8 : 0;
    int radix = hex > 0 ? 16 : 8;
    int start = hex > 0 ? at : --at;
    long code = 0;
    while (at < Math.min(text.length(), start + (hex > 0 ? hex : 3))
        && Character.digit(text.charAt(at), radix) >= 0) {
      code = code * radix + Character.digit(text.charAt(at++), radix);
    }
    if (at - start < Math.max(1, hex) || code > Character.MAX_CODE_POINT) {
      throw error("\\" + c + " starts no escape. For a backslash, write two.");
    }
    return (int) code;
  }

  /** Notes a level of nesting entered or left, so that no text overflows the stack. */
  void nest(int levels) {
    depth += levels;
    if (depth > DEEPEST) {
      throw error("this is nested over " + DEEPEST + " deep. Make it flatter.");
    }
  }

  BadInputException unexpected(String advice) {
    return error(
        (isAtEnd() ? "it ends too soon. " : Tokens.quote(text.substring(at)) + " is out of place. ")
            + advice);
  }

  BadInputException error(String problem) {
    return new BadInputException("column " + (at + 1) + ": " + problem);
  }
}
