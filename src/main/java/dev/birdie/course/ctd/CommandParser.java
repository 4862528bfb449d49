package dev.birdie.course.ctd;

import dev.birdie.course.ctd.DataCursor.Decimals;
import dev.birdie.course.ctd.DataCursor.Exponent;
import dev.birdie.course.ctd.ExpressionParser.Mention;
import dev.birdie.course.ctd.ExpressionParser.Term;
import dev.birdie.course.ctd.ScriptTokens.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Turns a script's commands into what they do to a run. */
final class CommandParser {
  private static final Set<String> BLOCK_ENDS = Set.of("END", "ELSE", "");
  private static final Consumer<ScriptRun> NOTHING = run -> {};
  private static final BiConsumer<ScriptRun, Object> DISCARD = (run, value) -> {};

  private final ScriptTokens tokens;
  private final ExpressionParser expressions;

  CommandParser(ScriptTokens tokens, ExpressionParser expressions) {
    this.tokens = tokens;
    this.expressions = expressions;
  }

  Consumer<ScriptRun> script() {
    Consumer<ScriptRun> commands = block();
    Word last = tokens.peek();
    if (!last.text().isEmpty()) {
      throw last.error("this " + last.text() + " belongs to no block");
    }
    return commands.andThen(run -> run.reach(last.line())).andThen(run -> run.data.end());
  }

  private Consumer<ScriptRun> block() {
    List<Consumer<ScriptRun>> commands = new ArrayList<>();
    while (!BLOCK_ENDS.contains(tokens.peek().text())) {
      commands.add(tokens.nested(this::command));
    }
    return inTurn(commands);
  }

  private Consumer<ScriptRun> command() {
    Word word = tokens.next();
    Consumer<ScriptRun> action =
        switch (word.text()) {
          case "SPACE" -> run -> run.data.exactly(" ");
          case "NEWLINE" -> run -> run.data.exactly("\n");
          case "EOF" -> run -> run.data.end();
          case "INT" -> tokens.bracketed(this::integer);
          case "FLOAT", "FLOATP" -> tokens.bracketed(() -> decimal(word.text().endsWith("P")));
          case "STRING" -> tokens.bracketed(this::string);
          case "REGEX" -> tokens.bracketed(this::regex);
          case "ASSERT" -> tokens.bracketed(this::assertion);
          case "SET" -> inTurn(tokens.bracketed(() -> tokens.list(this::assignment)));
          case "UNSET" -> inTurn(tokens.bracketed(() -> tokens.list(this::unset)));
          case "REP", "REPI", "WHILE", "WHILEI" -> loop(word);
          case "IF" -> branch();
          default -> throw ScriptTokens.unexpected(word, "a command");
        };
    return run -> {
      run.reach(word.line());
      action.accept(run);
    };
  }

  private Consumer<ScriptRun> integer() {
    Term least = tokens.before(",", expressions::expression);
    Term most = expressions.expression();
    BiConsumer<ScriptRun, Object> target = target();
    return run ->
        target.accept(
            run,
            run.data.integer(
                Arithmetic.integer(least.apply(run)), Arithmetic.integer(most.apply(run))));
  }

  private Consumer<ScriptRun> decimal(boolean countsDecimals) {
    Term least = tokens.before(",", expressions::expression);
    Term most = expressions.expression();
    Function<ScriptRun, Optional<Decimals>> decimals =
        countsDecimals ? decimals() : run -> Optional.empty();
    BiConsumer<ScriptRun, Object> target = target();
    Exponent exponent = tokens.take(",") ? notation() : Exponent.OPTIONAL;
    return run ->
        target.accept(
            run,
            run.data.decimal(least.apply(run), most.apply(run), decimals.apply(run), exponent));
  }

  private Function<ScriptRun, Optional<Decimals>> decimals() {
    tokens.expect(",");
    Term least = tokens.before(",", expressions::expression);
    Term most = expressions.expression();
    return run ->
        Optional.of(
            new Decimals(Arithmetic.count(least.apply(run)), Arithmetic.count(most.apply(run))));
  }

  private Exponent notation() {
    Word word = tokens.next();
    return switch (word.text()) {
      case "FIXED" -> Exponent.FORBIDDEN;
      case "SCIENTIFIC" -> Exponent.REQUIRED;
      default -> throw ScriptTokens.unexpected(word, "FIXED or SCIENTIFIC");
    };
  }

  private Consumer<ScriptRun> string() {
    Term text = expressions.expression();
    return run -> run.data.exactly(Arithmetic.string(text.apply(run)));
  }

  private Consumer<ScriptRun> regex() {
    Word first = tokens.peek();
    if (first.text().startsWith("\"")) {
      try {
        RegexParser.parse(first.text().substring(1));
      } catch (Rejection e) {
        throw first.error(String.valueOf(e.getMessage()));
      }
    }
    Term regex = expressions.expression();
    BiConsumer<ScriptRun, Object> target = target();
    return run -> target.accept(run, run.data.matching(Arithmetic.string(regex.apply(run))));
  }

  private Consumer<ScriptRun> assertion() {
    Predicate<ScriptRun> test = expressions.test();
    return run -> {
      if (!test.test(run)) {
        throw new Rejection("an assertion fails");
      }
    };
  }

  private Consumer<ScriptRun> assignment() {
    Mention variable = tokens.before("=", expressions::variable);
    Term value = expressions.expression();
    return run -> variable.set(run, value.apply(run));
  }

  private Consumer<ScriptRun> unset() {
    int slot = expressions.name().slot();
    return run -> run.variables[slot].unset();
  }

  private Consumer<ScriptRun> loop(Word word) {
    tokens.expect("(");
    BiConsumer<ScriptRun, Object> counter =
        word.text().endsWith("I") ? tokens.before(",", expressions::variable)::set : DISCARD;
    boolean counted = word.text().startsWith("REP");
    Term times = counted ? expressions.expression() : run -> Long.MAX_VALUE;
    Predicate<ScriptRun> goesOn = counted ? run -> true : expressions.test();
    Consumer<ScriptRun> separator = tokens.take(",") ? tokens.nested(this::command) : NOTHING;
    tokens.expect(")");
    Consumer<ScriptRun> body = tokens.before("END", this::block);
    return run -> {
      counter.accept(run, 0L);
      long most = Arithmetic.count(times.apply(run));
      for (long done = 0; done < most && goesOn.test(run); done++) {
        (done > 0 ? separator : NOTHING).accept(run);
        body.accept(run);
        run.reach(word.line());
        counter.accept(run, done + 1);
      }
    };
  }

  private Consumer<ScriptRun> branch() {
    Predicate<ScriptRun> test = tokens.bracketed(expressions::test);
    Consumer<ScriptRun> then = block();
    Consumer<ScriptRun> otherwise = tokens.take("ELSE") ? block() : NOTHING;
    tokens.expect("END");
    return run -> (test.test(run) ? then : otherwise).accept(run);
  }

  private BiConsumer<ScriptRun, Object> target() {
    return tokens.take(",") ? expressions.variable()::set : DISCARD;
  }

  private static Consumer<ScriptRun> inTurn(List<Consumer<ScriptRun>> actions) {
    return run -> {
      run.spend(actions.size());
      for (Consumer<ScriptRun> action : actions) {
        action.accept(run);
      }
    };
  }
}
