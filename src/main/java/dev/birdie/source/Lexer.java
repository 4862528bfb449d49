package dev.birdie.source;

import dev.birdie.source.Token.Category;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Splits source into tokens, which javac's public API does not show. */
public final class Lexer {
  private static final List<String> LONG_SYMBOLS =
      List.of(
          ">>>= >>> <<= >>= ... -> :: ++ -- && || == != <= >= += -= *= /= %= &= |= ^= << >>"
              .split(" "));

  /** The source with its Unicode escapes decoded, and where each character came from. */
  private final String text;

  private final int[] origins;
  private int at;

  private Lexer(String source) {
    StringBuilder decoded = new StringBuilder();
    origins = new int[source.length() + 1];
    boolean escaped = false;
    for (int i = 0; i < source.length(); ) {
      origins[decoded.length()] = i;
      int end = escaped ? i : unicodeEscapeEnd(source, i);
      decoded.append(
          end > i ? (char) HexFormat.fromHexDigits(source, end - 4, end) : source.charAt(i));
      escaped = end == i && !escaped && source.charAt(i) == '\\';
      i = Math.max(end, i + 1);
    }
    origins[decoded.length()] = source.length();
    text = decoded.toString();
  }

  /** The tokens and comments, in order. */
  public static List<Token> tokens(String source) {
    Lexer lexer = new Lexer(source);
    List<Token> tokens = new ArrayList<>();
    while (lexer.at < lexer.text.length()) {
      if (Character.isWhitespace(lexer.peek(0))) {
        lexer.at++;
      } else {
        int start = lexer.origins[lexer.at];
        Category kind = lexer.next();
        lexer.at = Math.min(lexer.at, lexer.text.length());
        tokens.add(new Token(kind, start, source.substring(start, lexer.origins[lexer.at])));
      }
    }
    return tokens;
  }

  /** The same tokens, with no comments and only the spaces that keep them apart. */
  public static String squeeze(String source) {
    StringBuilder squeezed = new StringBuilder();
    Token last = null;
    for (Token token : tokens(source)) {
      if (!token.isComment()) {
        boolean apart = last != null && last.end() < token.start() && wouldFuse(last, token);
        squeezed.append(apart ? " " : "").append(token.text());
        last = token;
      }
    }
    return squeezed.toString();
  }

  /** Whether two tokens would be read as others with no space between them. */
  public static boolean wouldFuse(Token left, Token right) {
    Lexer joined = new Lexer(left.text() + right.text());
    joined.next();
    return joined.origins[Math.min(joined.at, joined.text.length())] != left.text().length();
  }

  private static int unicodeEscapeEnd(String source, int start) {
    if (!source.startsWith("\\u", start)) {
      return start;
    }
    int digits = start + 1;
    while (source.startsWith("u", digits)) {
      digits++;
    }
    boolean whole =
        digits + 4 <= source.length()
            && source.substring(digits, digits + 4).chars().allMatch(HexFormat::isHexDigit);
    return whole ? digits + 4 : start;
  }

  private Category next() {
    char first = peek(0);
    if (text.startsWith("//", at)) {
      while (at < text.length() && peek(0) != '\n' && peek(0) != '\r') {
        at++;
      }
      return Category.LINE_COMMENT;
    }
    if (text.startsWith("/*", at)) {
      int close = text.indexOf("*/", at + 2);
      at = close < 0 ? text.length() : close + 2;
      return Category.BLOCK_COMMENT;
    }
    if (first == '"' || first == '\'') {
      skipQuoted(text.startsWith("\"\"\"", at) ? "\"\"\"" : String.valueOf(first));
      return Category.LITERAL;
    }
    if (Character.isDigit(first) || (first == '.' && Character.isDigit(peek(1)))) {
      skipNumber();
      return Category.LITERAL;
    }
    if (Character.isJavaIdentifierStart(text.codePointAt(at))) {
      while (at < text.length() && Character.isJavaIdentifierPart(text.codePointAt(at))) {
        at = text.offsetByCodePoints(at, 1);
      }
      return Category.WORD;
    }
    for (String symbol : LONG_SYMBOLS) {
      if (symbol.charAt(0) == first && text.startsWith(symbol, at)) {
        at += symbol.length();
        return Category.SYMBOL;
      }
    }
    at++;
    return Category.SYMBOL;
  }

  private void skipQuoted(String quote) {
    at += quote.length();
    while (at < text.length() && !text.startsWith(quote, at)) {
      at += peek(0) == '\\' ? 2 : 1;
    }
    at += quote.length();
  }

  private void skipNumber() {
    String exponent = text.regionMatches(true, at, "0x", 0, 2) ? "pP" : "eE";
    while (Character.isLetterOrDigit(peek(0)) || peek(0) == '_' || peek(0) == '.') {
      boolean signed = exponent.indexOf(peek(0)) >= 0 && (peek(1) == '+' || peek(1) == '-');
      at += signed ? 2 : 1;
    }
  }

  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : ' ';
  }
}
