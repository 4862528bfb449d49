package dev.birdie.course.ctd;

import dev.birdie.course.ctd.ScriptTokens.Word;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Turns a script's expressions and tests into functions of a run. */
final class ExpressionParser {
  private static final Map<String, IntPredicate> COMPARISONS =
      Map.of(
          "<", order -> order < 0,
          ">", order -> order > 0,
          "<=", order -> order <= 0,
          ">=", order -> order >= 0,
          "==", order -> order == 0,
          "!=", order -> order != 0);
  private static final Set<String> TESTS = Set.of("ISEOF", "MATCH", "UNIQUE", "INARRAY");

  /** An expression. */
  interface Term extends Function<ScriptRun, Object> {}

  /** A variable, with its indices. */
  record Mention(String name, int slot, List<Term> indices) {
    private static final Object[] NONE = {};

    Object get(ScriptRun run) {
      Object[] at = at(run);
      Object value = run.variables[slot].get(at);
      if (value == null) {
        List<String> shown = List.of(at).stream().limit(9).map(Arithmetic::show).toList();
        throw unset(name + (at.length == 0 ? "" : shown));
      }
      return value;
    }

    void set(ScriptRun run, Object value) {
      run.variables[slot].set(at(run), value);
    }

    ScriptVariable whole(ScriptRun run) {
      if (!run.variables[slot].isSet()) {
        throw unset(name);
      }
      return run.variables[slot];
    }

    private Object[] at(ScriptRun run) {
      run.spend(1 + indices.size());
      Object[] at = indices.isEmpty() ? NONE : new Object[indices.size()];
      long held = 0;
      for (int i = 0; i < at.length; i++) {
        at[i] = Arithmetic.integer(indices.get(i).apply(run));
        held += Arithmetic.bytes(at[i]);
        run.hold(Arithmetic.bytes(at[i]));
      }
      run.hold(-held);
      return at;
    }

    private static Rejection unset(String what) {
      return new Rejection("the script uses " + what + ", which is not set");
    }
  }

  private final ScriptTokens tokens;
  private final Map<String, Integer> slots = new HashMap<>();
  private int mentions;
  private int constants;

  ExpressionParser(ScriptTokens tokens) {
    this.tokens = tokens;
  }

  int variables() {
    return slots.size();
  }

  int constants() {
    return constants;
  }

  Term expression() {
    return tokens.nested(() -> chain("+-", () -> chain("*/%", this::factor)));
  }

  /** As in the language's own tool, && and || bind alike, and ! takes all that follows it. */
  Predicate<ScriptRun> test() {
    List<Predicate<ScriptRun>> parts = new ArrayList<>();
    // A part is tried only if the result so far is this.
    List<Boolean> needs = new ArrayList<>(List.of(true));
    parts.add(tokens.nested(this::simpleTest));
    while (tokens.peek().text().equals("&&") || tokens.peek().text().equals("||")) {
      needs.add(tokens.next().text().equals("&&"));
      parts.add(tokens.nested(this::simpleTest));
    }
    return run -> {
      boolean holds = true;
      run.spend(parts.size());
      for (int i = 0; i < parts.size(); i++) {
        holds = holds == needs.get(i) ? parts.get(i).test(run) : holds;
      }
      return holds;
    };
  }

  Mention variable() {
    Mention name = name();
    return tokens.take("[")
        ? new Mention(name.name, name.slot, tokens.before("]", () -> tokens.list(this::expression)))
        : name;
  }

  Mention name() {
    Word word = tokens.next();
    if (!word.text().matches("[a-z].*")) {
      throw ScriptTokens.unexpected(word, "a variable");
    }
    mentions++;
    slots.putIfAbsent(word.text(), slots.size());
    return new Mention(word.text(), slots.getOrDefault(word.text(), 0), List.of());
  }

  private Predicate<ScriptRun> simpleTest() {
    if (tokens.take("!")) {
      return test().negate();
    } else if (tokens.brackets(word -> COMPARISONS.containsKey(word) || TESTS.contains(word))) {
      return tokens.bracketed(this::test);
    } else if (tokens.take("ISEOF")) {
      return run -> run.data.isAtEnd();
    } else if (tokens.take("MATCH")) {
      Term characters = tokens.bracketed(this::expression);
      return run -> run.data.isAtOneOf(Arithmetic.string(characters.apply(run)));
    } else if (tokens.take("UNIQUE")) {
      List<Mention> names = tokens.bracketed(() -> tokens.list(this::name));
      return run -> ScriptVariable.areUnique(names.stream().map(name -> name.whole(run)).toList());
    } else if (tokens.take("INARRAY")) {
      tokens.expect("(");
      Term value = tokens.before(",", this::expression);
      Mention array = tokens.before(")", this::variable);
      return run -> array.whole(run).contains(value.apply(run));
    }
    Term left = expression();
    Word sign = tokens.next();
    IntPredicate holds = COMPARISONS.get(sign.text());
    if (holds == null) {
      throw ScriptTokens.unexpected(sign, "a comparison");
    }
    Term right = expression();
    return run -> holds.test(run.math.compare(left.apply(run), right.apply(run)));
  }

  /** Operators of one rank, from left to right; a loop, so that a long chain needs no stack. */
  private Term chain(String operators, Supplier<Term> operand) {
    int mentionsBefore = mentions;
    Term first = operand.get();
    StringBuilder signs = new StringBuilder();
    List<Term> rest = new ArrayList<>();
    while (tokens.peek().text().length() == 1 && operators.contains(tokens.peek().text())) {
      signs.append(tokens.next().text());
      rest.add(operand.get());
    }
    if (rest.isEmpty()) {
      return first;
    }
    Term whole =
        run -> {
          Object value = first.apply(run);
          for (int i = 0; i < rest.size(); i++) {
            value = run.math.apply(signs.charAt(i), value, rest.get(i).apply(run));
          }
          return value;
        };
    int slot = constants++;
    return mentions > mentionsBefore ? whole : run -> run.constant(slot, whole);
  }

  private Term factor() {
    return chain("^", this::value);
  }

  private Term value() {
    String text = tokens.peek().text();
    if (tokens.take("-")) {
      Term operand = tokens.nested(this::factor);
      return run -> run.math.negate(operand.apply(run));
    } else if (text.equals("(")) {
      return tokens.bracketed(this::expression);
    } else if (tokens.take("STRLEN")) {
      Term string = tokens.bracketed(this::expression);
      return run -> (long) Arithmetic.string(string.apply(run)).length();
    } else if (text.matches("[a-z].*")) {
      return variable()::get;
    }
    Object literal = literal(tokens.next());
    return run -> literal;
  }

  private static Object literal(Word word) {
    String text = word.text();
    if (text.startsWith("\"")) {
      return text.substring(1);
    } else if (!text.matches("[0-9].*")) {
      throw ScriptTokens.unexpected(word, "a value");
    } else if (text.matches("0[0-9]+")) {
      throw word.error("an integer may not begin with 0");
    }
    try {
      BigDecimal number = Arithmetic.parseFloat(text);
      return text.matches("[0-9]+") ? Arithmetic.narrow(number.toBigInteger()) : number;
    } catch (ArithmeticException e) {
      throw word.error("this number is too long");
    }
  }
}
