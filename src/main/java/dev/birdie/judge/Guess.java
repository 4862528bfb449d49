package dev.birdie.judge;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import dev.birdie.convention.Delivery;
import dev.birdie.course.Puzzle;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.shape.ParameterType;
import dev.birdie.source.Form;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The likeliest way to run an entry on a puzzle's one input, whose answer is not known. */
public final class Guess {
  private final Engine engine;
  private final String input;
  private final Iterable<BoundEntry> all;
  private final BoundEntry chosen;

  private Guess(Engine engine, String input, Iterable<BoundEntry> all, BoundEntry chosen) {
    this.engine = engine;
    this.input = input;
    this.all = all;
    this.chosen = chosen;
  }

  /** Empty if the entry has no way to take the input. */
  public static Optional<Guess> of(Engine engine, Puzzle puzzle, Entry entry) {
    Iterable<BoundEntry> all =
        new PuzzleCompiler(engine, puzzle, Side.ENTRY).compile(entry).candidates();
    BoundEntry first = Iterables.getFirst(all, null);
    // A program reads the text as it was typed, and not as arguments were stored.
    if (first == null
        || first.convention().delivery() != Delivery.PARAMETERS
            && !puzzle.settings().shape().isText()) {
      return Optional.empty();
    }
    // A helper is named more often than the method that calls it.
    BoundEntry chosen =
        isMethod(first)
            ? Streams.stream(all)
                .min(Comparator.comparingLong(each -> mentions(each, entry)))
                .orElse(first)
            : first;
    return Optional.of(new Guess(engine, puzzle.cases().get(0).inputText(), all, chosen));
  }

  private static boolean isMethod(BoundEntry entry) {
    Form form = entry.convention().form();
    return form != Form.PROGRAM && form != Form.LAMBDA;
  }

  private static String name(BoundEntry method) {
    return method.entryPoint().member().replaceFirst("\\(.*", "");
  }

  private static long mentions(BoundEntry method, Entry entry) {
    return Pattern.compile("(?<![\\w$.])" + Pattern.quote(name(method)) + "\\s*+\\(")
        .matcher(entry.text().text())
        .results()
        .count();
  }

  /** Whether the argument at this index goes to a parameter that holds a string. */
  public boolean takesString(int index) {
    List<ParameterType> types = chosen.convention().call().signature().types();
    return index < types.size()
        && (types.get(index).holdsText()
            || types.get(index).javaName().matches("java\\.lang\\.(String\\w*|CharSequence)"));
  }

  /** A sentence that names the method, if another could take the input too. */
  public Optional<String> choice() {
    return isMethod(chosen) && Iterables.any(all, each -> !name(each).equals(name(chosen)))
        ? Optional.of("Of the methods that can take this input, " + name(chosen) + " is called.")
        : Optional.empty();
  }

  /** Runs it; what reads stdin gets the bytes that were typed, with no line end added. */
  public Trial run(byte[] typed) {
    if (chosen.convention().delivery() == Delivery.STDIN) {
      return Trial.fed(engine, chosen, chosen.convention().feed(typed), false);
    }
    Trial trial = Trial.unjudged(engine, chosen, input);
    if (trial.prints() && trial.endsWell() && trial.outcome().stdout().length == 0) {
      for (BoundEntry other : all) {
        if (other.entryPoint().equals(chosen.entryPoint())
            && other.convention().call().answerAt() >= 0) {
          return Trial.unjudged(engine, other, input);
        }
      }
    }
    return trial;
  }
}
