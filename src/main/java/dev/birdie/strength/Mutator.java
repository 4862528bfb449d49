package dev.birdie.strength;

import com.google.common.collect.ImmutableListMultimap;
import dev.birdie.source.Token;
import dev.birdie.source.Token.Category;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lists the mistakes that somebody could have made in writing a text. */
final class Mutator {
  /** Each row is a token, and then what may be written for it. */
  private static final ImmutableListMultimap<String, String> SWAPS =
      swaps(
          "+ -, - +, * + /, / * %, % /, ++ --, -- ++, << >>, >> <<, >>> >>, & |, | & ^, ^ |",
          "< <= > +1<, > >= < -1>, <= < ==, >= > ==, == != <= >=, != == < >, && ||, || &&",
          "+= -= =, -= += =, *= += =, /= %=, %= /=, &= |=, |= ^= =, ^= |= =, <<= >>=, >>= <<=",
          "true false, false true, break continue, continue break, while if",
          "long int, double float, min max, max min, floor ceil, ceil floor",
          "indexOf lastIndexOf, lastIndexOf indexOf, MAX_VALUE MIN_VALUE, MIN_VALUE MAX_VALUE");

  /** One {@code long} seldom compiles as an {@code int} while the others stay. */
  private static final Map<String, String> NARROWER =
      Map.of(
          "long", "int",
          "Long", "Integer",
          "nextLong", "nextInt",
          "parseLong", "parseInt",
          "mapToLong", "mapToInt",
          "longValue", "intValue",
          "LongStream", "IntStream");

  private final String text;
  private final TokenLayout tokens;
  private final List<Mutation> found = new ArrayList<>();

  private Mutator(String text) {
    this.text = text;
    tokens = new TokenLayout(text);
  }

  /** Some may not compile, and some change nothing. */
  static List<Mutation> of(String text) {
    Mutator mutator = new Mutator(text);
    for (int at = 0; at < mutator.tokens.size(); at++) {
      if (!mutator.tokens.isInert(at)) {
        mutator.replaceToken(at);
        mutator.dropSomething(at);
      }
    }
    mutator.narrowEveryLong();
    return mutator.found;
  }

  private void replaceToken(int at) {
    Token token = tokens.get(at);
    if (token.text().matches("[-!~]") && !tokens.followsAnOperand(at)) {
      add(at, at, "");
    } else {
      (token.kind() == Category.LITERAL ? LiteralSlips.near(token.text()) : SWAPS.get(token.text()))
          .forEach(other -> add(at, at, other));
    }
  }

  private void dropSomething(int at) {
    Token token = tokens.get(at);
    tokens.endOfSimpleStatement(at).ifPresent(end -> add(at, end - 1, ""));
    if (token.is("if") && tokens.get(at + 1).is("(") && tokens.partner(at + 1) > at + 2) {
      add(at + 2, tokens.partner(at + 1) - 1, "true");
      add(at + 2, tokens.partner(at + 1) - 1, "false");
    } else if (token.is("Math") && tokens.get(at + 2).is("abs")) {
      add(at, at + 2, "");
    } else if (token.is("%")
        && tokens.get(at + 1).kind() != Category.SYMBOL
        && !tokens.get(at + 2).text().matches("[.(\\[]")) {
      add(at, at + 1, "");
    }
  }

  private void narrowEveryLong() {
    StringBuilder narrowed = new StringBuilder();
    List<Token> changed = new ArrayList<>();
    int end = 0;
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      String other =
          token.kind() == Category.LITERAL
              ? token.text().replaceFirst("[lL]$", "")
              : NARROWER.getOrDefault(token.text(), token.text());
      if (!token.is(other)) {
        narrowed.append(text, changed.isEmpty() ? token.start() : end, token.start()).append(other);
        changed.add(token);
        end = token.end();
      }
    }
    if (changed.size() > 1) {
      found.add(
          new Mutation(changed.get(0).start(), end, narrowed.toString(), "every long", "int"));
    }
  }

  private void add(int first, int last, String replacement) {
    int start = tokens.get(first).start();
    int end = tokens.get(last).end();
    String old = text.substring(start, end);
    // With the same line numbers, a mutant that changes nothing has the same class files.
    String lineEnds = old.replaceAll("[^\n]+", "");
    found.add(new Mutation(start, end, replacement + lineEnds, old, replacement));
  }

  private static ImmutableListMultimap<String, String> swaps(String... lines) {
    ImmutableListMultimap.Builder<String, String> swaps = ImmutableListMultimap.builder();
    for (String row : String.join(", ", lines).split(", ")) {
      List<String> words = List.of(row.split(" "));
      swaps.putAll(words.get(0), words.subList(1, words.size()));
    }
    return swaps.build();
  }
}
