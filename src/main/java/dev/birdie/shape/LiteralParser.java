package dev.birdie.shape;

import com.google.common.base.Strings;
import dev.birdie.shape.Value.ValueKind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the literals of JSON, Python and Java. */
final class LiteralParser extends Scan {
  private static final Pattern WHOLE = Pattern.compile("([+-]?)0*(\\d+?)[lLn]?");
  private static final Pattern HEX = Pattern.compile("([+-]?)0[xX](\\p{XDigit}{1,1000})[lL]?");
  private static final Pattern DECIMAL =
      Pattern.compile("([+-]?)(?=\\.?\\d)(\\d*+)(?:\\.(\\d*+))?([eE][+-]?\\d{1,4})?[fFdD]?");
  private static final Pattern PREFIX =
      Pattern.compile(
          "new\\s++[\\w.]++\\s*+(?:\\[\\s*+]\\s*+)++(?=\\{)|(?:List\\.of|Arrays\\.asList)(?=\\()");

  private static final Pattern PLAIN =
      Pattern.compile("-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?(?:[eE][+-]?\\d++)?");

  private final boolean bareWords;

  LiteralParser(String text, boolean bareWords) {
    super(text);
    this.bareWords = bareWords;
  }

  Value one() {
    Value value = value();
    if (!isAtEnd()) {
      throw unexpected("Give one value.");
    }
    return value;
  }

  private List<Value> items(char close) {
    List<Value> items = new ArrayList<>();
    while (peek() != close) {
      items.add(value());
      if (peek() != close) {
        expect(",", "Add a comma or " + close + ".");
      }
    }
    at++;
    return items;
  }

  private Value value() {
    if (Character.isLetter(peek())) {
      Matcher prefix = PREFIX.matcher(text).region(at, text.length());
      at = prefix.lookingAt() ? prefix.end() : at;
    }
    char first = peek();
    int bracket = "[({".indexOf(first);
    if (bracket >= 0) {
      nest(1);
      at++;
      Value list = Value.of(items("])}".charAt(bracket)));
      nest(-1);
      return list;
    }
    if (first == '"' || first == '\'') {
      String string = quoted();
      boolean isChar = first == '\'' && string.length() == 1;
      return Value.of(isChar ? ValueKind.CHAR : ValueKind.STRING, string);
    }
    int start = at;
    while (at < text.length() && ",[](){}\n".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    String word = text.substring(start, at).strip();
    Value scalar = scalar(word);
    if (scalar == null && (!bareWords || word.isEmpty())) {
      at = start;
      throw unexpected("Write a number, true, false, null, a list, or a string in quotes.");
    }
    return scalar == null ? Value.of(word) : scalar;
  }

  private @Nullable Value scalar(String word) {
    return switch (word) {
      case "true", "True" -> Value.of(ValueKind.BOOLEAN, "true");
      case "false", "False" -> Value.of(ValueKind.BOOLEAN, "false");
      case "null", "None" -> Value.of(ValueKind.NULL, "null");
      default -> {
        String number =
            Tokens.isInteger(word)
                ? word
                : bareWords && !PLAIN.matcher(word).matches() ? null : number(word);
        yield number == null ? null : Value.of(ValueKind.NUMBER, number);
      }
    };
  }

  /** The number as JSON would have it. */
  private static @Nullable String number(String word) {
    String plain = word.replace('−', '-').replaceAll("(?<=\\d)_(?=\\d)", "");
    Matcher hex = HEX.matcher(plain);
    if (hex.matches()) {
      return new BigInteger(hex.group(1) + hex.group(2), 16).toString();
    }
    Matcher whole = WHOLE.matcher(plain);
    if (plain.length() < 1000 && whole.matches()) {
      return new BigInteger(whole.group(1) + whole.group(2)).toString();
    }
    Matcher decimal = DECIMAL.matcher(plain);
    if (!decimal.matches()) {
      return null;
    }
    String fraction = Strings.nullToEmpty(decimal.group(3));
    return decimal.group(1).replace("+", "")
        + ("0" + decimal.group(2)).replaceFirst("^0+(?=\\d)", "")
        + (fraction.isEmpty() ? ".0" : "." + fraction)
        + Strings.nullToEmpty(decimal.group(4));
  }
}
