package dev.birdie.course.ctd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A script's words, and a parser's place among them. */
final class ScriptTokens {
  static final int MAX_NESTING = 50;
  private static final int MAX_MIB = 1;

  /** Commands need no space between them, so a word ends where a keyword does. */
  private static final Pattern WORD =
      Pattern.compile(
          "[ \t\r\n]+|#[^\n]*|[a-z][a-z0-9]*|[0-9]+(\\.[0-9]*)?([eE][+-]?[0-9]+)?|[<>=!]=|&&|\\|\\|"
              + "|SPACE|NEWLINE|EOF|INT|FLOATP?|STRING|REGEX|ASSERT|SET|UNSET|REPI?|WHILEI?|IF|ELSE"
              + "|END|ISEOF|MATCH|UNIQUE|INARRAY|STRLEN|FIXED|SCIENTIFIC|[A-Z][A-Za-z]*|.",
          Pattern.DOTALL);

  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([0-7]{1,3})|[ntrbf\"\\\\\n])");

  /** A string's text is its value after an opening quote; the end's is empty. */
  record Word(String text, int line, int column) {
    BadInputException error(String problem) {
      return new BadInputException("line " + line + ", column " + column + ": " + problem + ".");
    }
  }

  private final List<Word> words = new ArrayList<>();
  private int at;
  private int depth;

  ScriptTokens(String script) {
    if (script.length() > MAX_MIB << 20) {
      throw new BadInputException("the script is longer than " + MAX_MIB + " MiB.");
    }
    String clean = script.replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
    String text = new String(clean.getBytes(UTF_8), ISO_8859_1);
    Matcher matcher = WORD.matcher(text);
    int line = 1;
    int lineStart = 0;
    for (int from = 0; matcher.find(from); ) {
      Word word = new Word(matcher.group(), line, from - lineStart + 1);
      int end = word.text.equals("\"") ? addString(word, text, from + 1) : matcher.end();
      if (" \t\r\n#\"".indexOf(word.text.charAt(0)) < 0) {
        words.add(word);
      }
      for (; from < end; from++) {
        if (text.charAt(from) == '\n') {
          line++;
          lineStart = from + 1;
        }
      }
    }
    words.add(new Word("", words.isEmpty() ? 1 : words.get(words.size() - 1).line, 1));
  }

  Word peek() {
    return words.get(at);
  }

  Word next() {
    return words.get(at == words.size() - 1 ? at : at++);
  }

  boolean take(String text) {
    boolean found = peek().text.equals(text);
    if (found) {
      next();
    }
    return found;
  }

  void expect(String text) {
    if (!take(text)) {
      throw unexpected(peek(), text);
    }
  }

  <T> T before(String closing, Supplier<T> part) {
    T parsed = part.get();
    expect(closing);
    return parsed;
  }

  <T> T bracketed(Supplier<T> part) {
    expect("(");
    return before(")", part);
  }

  <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (take(","));
    return items;
  }

  /** Parses a part that may hold another of its kind. */
  <T> T nested(Supplier<T> part) {
    if (++depth > MAX_NESTING) {
      throw peek().error("this is nested more than " + MAX_NESTING + " deep");
    }
    T parsed = part.get();
    depth--;
    return parsed;
  }

  /** Whether a bracket opens here, and has such a word before it closes. */
  boolean brackets(Predicate<String> wanted) {
    int open = peek().text.equals("(") ? 1 : 0;
    for (int i = at + 1; open > 0 && i < words.size(); i++) {
      String text = words.get(i).text;
      if (wanted.test(text)) {
        return true;
      }
      open += text.equals("(") ? 1 : text.equals(")") ? -1 : 0;
    }
    return false;
  }

  static BadInputException unexpected(Word word, String wanted) {
    String found = word.text.startsWith("\"") ? "a string" : Arithmetic.show(word.text);
    return word.error(
        "expected " + wanted + ", but " + (word.text.isEmpty() ? "it ends" : "found " + found));
  }

  private int addString(Word quote, String text, int from) {
    StringBuilder value = new StringBuilder("\"");
    Matcher escape = ESCAPE.matcher(text);
    int i = from;
    while (i < text.length() && text.charAt(i) != '"') {
      if (!escape.region(i, text.length()).lookingAt()) {
        value.append(text.charAt(i++));
        continue;
      }
      if (escape.group(1) != null && Integer.parseInt(escape.group(1), 8) > 0xff) {
        throw quote.error(escape.group() + " is more than a byte");
      }
      // These are all escapes of Java's too.
      value.append(escape.group().translateEscapes());
      i = escape.end();
    }
    if (i == text.length()) {
      throw quote.error("this string is never closed");
    }
    words.add(new Word(value.toString(), quote.line, quote.column));
    return i + 1;
  }
}
