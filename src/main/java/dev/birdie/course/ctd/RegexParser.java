package dev.birdie.course.ctd;

import dev.birdie.course.ctd.Automaton.Fragment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a POSIX extended regular expression over bytes; a mistake throws a {@link Rejection}. */
final class RegexParser {
  private static final int MAX_LENGTH = 100_000;
  private static final int ANY_NUMBER = -1;
  private static final Pattern REPEAT = Pattern.compile("[*+?]|\\{([0-9]{1,9})(,([0-9]{1,9})?)?}");
  private static final Pattern NAMED = Pattern.compile("\\[:([a-z]{1,9}):]");

  /** Each as the ends of its ranges. */
  private static final Map<String, String> CLASSES =
      Map.ofEntries(
          Map.entry("alnum", "09AZaz"),
          Map.entry("alpha", "AZaz"),
          Map.entry("blank", "\t\t  "),
          Map.entry("cntrl", "\0\37\177\177"),
          Map.entry("digit", "09"),
          Map.entry("graph", "!~"),
          Map.entry("lower", "az"),
          Map.entry("print", " ~"),
          Map.entry("punct", "!/:@[`{~"),
          Map.entry("space", "\t\r  "),
          Map.entry("upper", "AZ"),
          Map.entry("xdigit", "09AFaf"));

  private final String text;
  private int at;

  private RegexParser(String text) {
    this.text = text;
  }

  static Fragment parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw mistake("is longer than " + MAX_LENGTH + " bytes");
    }
    RegexParser parser = new RegexParser(text);
    Fragment whole = parser.alternatives(0);
    if (parser.at < text.length()) {
      throw mistake("has a ) too many");
    }
    return whole;
  }

  private Fragment alternatives(int depth) {
    if (depth > ScriptTokens.MAX_NESTING) {
      throw mistake("is nested more than " + ScriptTokens.MAX_NESTING + " deep");
    }
    List<Fragment> options = new ArrayList<>();
    do {
      options.add(sequence(depth));
    } while (take('|'));
    return (automaton, next) -> {
      int start = options.get(0).build(automaton, next);
      for (Fragment option : options.subList(1, options.size())) {
        start = automaton.either(start, option.build(automaton, next));
      }
      return start;
    };
  }

  private Fragment sequence(int depth) {
    List<Fragment> parts = new ArrayList<>();
    while (at < text.length() && "|)".indexOf(text.charAt(at)) < 0) {
      Fragment part = atom(depth);
      Matcher repeat = REPEAT.matcher(text);
      for (int stacked = 1; repeat.region(at, text.length()).lookingAt(); stacked++) {
        if (stacked > 3) {
          throw mistake("has more than 3 repeats in a row");
        }
        at = repeat.end();
        part = repeated(part, repeat);
      }
      parts.add(part);
    }
    return (automaton, next) -> {
      // Even an empty part takes a state, so that the bound on states bounds the work.
      int start = parts.isEmpty() ? automaton.either(next, next) : next;
      for (int i = parts.size() - 1; i >= 0; i--) {
        start = parts.get(i).build(automaton, start);
      }
      return start;
    };
  }

  private static Fragment repeated(Fragment part, Matcher repeat) {
    return switch (repeat.group()) {
      case "*" -> repeated(part, 0, ANY_NUMBER);
      case "+" -> repeated(part, 1, ANY_NUMBER);
      case "?" -> repeated(part, 0, 1);
      default -> {
        String most = repeat.group(repeat.group(2) == null ? 1 : 3);
        yield repeated(
            part,
            Integer.parseInt(repeat.group(1)),
            most == null ? ANY_NUMBER : Integer.parseInt(most));
      }
    };
  }

  private static Fragment repeated(Fragment part, int least, int most) {
    if (most != ANY_NUMBER && most < least) {
      throw mistake("has a repeat whose most is below its least");
    }
    return (automaton, next) -> {
      int start = most == ANY_NUMBER ? automaton.loop(part, next) : automaton.either(next, next);
      for (int i = least; i < most; i++) {
        start = automaton.either(part.build(automaton, start), next);
      }
      for (int i = 0; i < least; i++) {
        start = part.build(automaton, start);
      }
      return start;
    };
  }

  private Fragment atom(int depth) {
    char c = next();
    BitSet bytes = new BitSet();
    switch (c) {
      case '(' -> {
        Fragment inner = alternatives(depth + 1);
        next();
        return inner;
      }
      case '^', '$' -> {
        return (automaton, next) -> automaton.anchor(c == '^', next);
      }
      case '*', '+', '?', '{' -> throw mistake("has a " + c + " that repeats nothing");
      case '.' -> bytes.set(0, 256);
      case '[' -> addListed(bytes);
      case '\\' -> {
        char escaped = next();
        if (Character.isLetterOrDigit(escaped)) {
          throw mistake("has an escape that POSIX lacks; write a class, such as [0-9]");
        }
        bytes.set(escaped);
      }
      default -> bytes.set(c);
    }
    return (automaton, next) -> automaton.oneOf(bytes, next);
  }

  private void addListed(BitSet bytes) {
    boolean negated = take('^');
    Matcher named = NAMED.matcher(text);
    do {
      if (named.region(at, text.length()).lookingAt()) {
        String ends = CLASSES.get(named.group(1));
        if (ends == null) {
          throw mistake("names an unknown class, " + named.group());
        }
        for (int i = 0; i < ends.length(); i += 2) {
          bytes.set(ends.charAt(i), ends.charAt(i + 1) + 1);
        }
        at = named.end();
      } else {
        char low = listed();
        char high = !text.startsWith("-]", at) && take('-') ? listed() : low;
        if (high < low) {
          throw mistake("has a range that runs backwards");
        }
        bytes.set(low, high + 1);
      }
    } while (!take(']'));
    if (negated) {
      bytes.flip(0, 256);
    }
  }

  private char listed() {
    if (text.startsWith("[.", at) || text.startsWith("[=", at)) {
      throw mistake("has a collating element; write the character itself");
    }
    return next();
  }

  private char next() {
    if (at == text.length()) {
      throw mistake("ends too soon");
    }
    return text.charAt(at++);
  }

  private boolean take(char wanted) {
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private static Rejection mistake(String problem) {
    return new Rejection("the regular expression " + problem);
  }
}
