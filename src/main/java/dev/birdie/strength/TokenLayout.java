package dev.birdie.strength;

import dev.birdie.source.Lexer;
import dev.birdie.source.Token;
import dev.birdie.source.Token.Category;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * As much of a text's structure as its tokens show, since a stranger's text is not parsed in this
 * process. A wrong guess only costs a mutant that does not compile.
 */
final class TokenLayout {
  private static final Token NONE = new Token(Category.SYMBOL, 0, "");
  private static final int LONGEST_TYPE = 60;
  private static final Set<String> IN_A_TYPE = Set.of(",", ".", "?", "[", "]", "&");
  private static final Set<String> HEADERS = Set.of("if", "for", "while");
  private static final Set<String> BEFORE_A_STATEMENT = Set.of(";", "{", "}", "else", "do");
  private static final Set<String> JUMPS = Set.of("break", "continue", "return");
  private static final Set<String> AFTER_A_NAME =
      Set.of("= . ( [ ++ -- += -= *= /= %= &= |= ^= <<= >>= >>>=".split(" "));
  private static final Set<String> KEYWORDS =
      Set.of("if for while do else switch case return throw try catch assert yield".split(" "));

  private final List<Token> tokens;
  private final int[] partners;
  private final BitSet inert = new BitSet();
  private final BitSet inBrackets = new BitSet();

  TokenLayout(String text) {
    tokens = Lexer.tokens(text).stream().filter(token -> !token.isComment()).toList();
    partners = new int[tokens.size()];
    Deque<Integer> open = new ArrayDeque<>();
    for (int at = 0; at < size(); at++) {
      partners[at] = at;
      inBrackets.set(at, !open.isEmpty() && !get(open.element()).is("{"));
      switch (get(at).text()) {
        case "(", "[", "{" -> open.push(at);
        case ")", "]", "}" -> {
          partners[at] = open.isEmpty() ? at : open.pop();
          partners[partners[at]] = at;
        }
        case "import", "package" -> inert.set(at, endOfImport(at));
        case "<" -> markTypeArguments(at);
        default -> {}
      }
    }
  }

  int size() {
    return tokens.size();
  }

  /** Past either end there is an empty token. */
  Token get(int at) {
    return at >= 0 && at < size() ? tokens.get(at) : NONE;
  }

  /** The bracket that matches this one. */
  int partner(int at) {
    return partners[at];
  }

  /** Whether it is in an import, or is a symbol of a generic type. */
  boolean isInert(int at) {
    return inert.get(at);
  }

  /** Whether an operator here has something on its left. */
  boolean followsAnOperand(int at) {
    Token last = get(at - 1);
    return last.kind() == Category.SYMBOL
        ? Set.of(")", "]", "++", "--").contains(last.text())
        : !KEYWORDS.contains(last.text());
  }

  /** The semicolon of the assignment, call or jump that begins here, if one does. */
  OptionalInt endOfSimpleStatement(int at) {
    if (inBrackets.get(at) || !followsAStatement(at) || !beginsASimpleStatement(at)) {
      return OptionalInt.empty();
    }
    int end = at;
    while (end < size() && !BEFORE_A_STATEMENT.contains(get(end).text())) {
      end = Math.max(end, partner(end)) + 1;
    }
    return get(end).is(";") ? OptionalInt.of(end) : OptionalInt.empty();
  }

  private boolean followsAStatement(int at) {
    return get(at - 1).is(")")
        ? HEADERS.contains(get(partner(at - 1) - 1).text())
        : BEFORE_A_STATEMENT.contains(get(at - 1).text());
  }

  private boolean beginsASimpleStatement(int at) {
    Token first = get(at);
    if (JUMPS.contains(first.text())) {
      return get(at + 1).is(";");
    }
    return first.kind() == Category.WORD
        ? !KEYWORDS.contains(first.text())
            && AFTER_A_NAME.contains(get(at + 1).text())
            && !get(at + 2).is("]")
        : first.is("++") || first.is("--");
  }

  private int endOfImport(int from) {
    int end = from;
    while (end < Math.min(size(), from + LONGEST_TYPE) && !get(end).is(";")) {
      end++;
    }
    return end;
  }

  private void markTypeArguments(int from) {
    if (!get(from - 1).text().matches("\\p{Lu}.*|[.;{}]|static|private|public")) {
      return;
    }
    BitSet symbols = new BitSet();
    int depth = 0;
    for (int at = from; at < from + LONGEST_TYPE; at++) {
      Token token = get(at);
      if (token.text().matches("<|>+")) {
        depth += token.is("<") ? 1 : -token.text().length();
      } else if (token.kind() != Category.WORD && !IN_A_TYPE.contains(token.text())) {
        return;
      }
      symbols.set(at - from, token.kind() == Category.SYMBOL);
      if (depth <= 0) {
        symbols.stream().forEach(offset -> inert.set(from + offset));
        return;
      }
    }
  }
}
