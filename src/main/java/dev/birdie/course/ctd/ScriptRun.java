package dev.birdie.course.ctd;

import dev.birdie.job.Deadline;
import dev.birdie.source.BadInputException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The state of a script on one input, and what it has left to spend. */
final class ScriptRun {
  private static final int MAX_MIB = 256;
  private static final int WORK_BETWEEN_CHECKS = 10_000;

  final DataCursor data;
  final ScriptVariable[] variables;
  final Arithmetic math = new Arithmetic(this);
  private final @Nullable Object[] constants;
  private final Map<String, Automaton> automata = new HashMap<>();
  private final Duration limit;
  private final Deadline deadline;
  private long automatonBytes;
  private long bytes;
  private long work;
  private int line = 1;

  ScriptRun(byte[] input, Duration limit, int variables, int constants) {
    this.limit = limit;
    this.constants = new Object[constants];
    this.variables = new ScriptVariable[variables];
    Arrays.setAll(this.variables, slot -> new ScriptVariable(this));
    deadline = Deadline.after(limit);
    data = new DataCursor(input, this);
  }

  int line() {
    return line;
  }

  void reach(int scriptLine) {
    line = scriptLine;
    spend(1);
  }

  /** Counts work, in steps of some nanoseconds, and now and then looks at the clock. */
  void spend(long steps) {
    work += steps;
    if (work > WORK_BETWEEN_CHECKS) {
      work = 0;
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      if (!deadline.hasTime()) {
        throw beyond("it ran for more than " + limit.toMillis() / 1000.0 + " s");
      }
    }
  }

  /** Counts memory that is taken, or given back if negative. */
  void hold(long more) {
    bytes += more;
    if (bytes > (long) MAX_MIB << 20) {
      throw beyond("its values take more than " + MAX_MIB + " MiB");
    }
  }

  BadInputException beyond(String bound) {
    return new BadInputException("line " + line + ": " + bound + ".");
  }

  /** The value of an expression that names no variable, which is worked out once. */
  Object constant(int slot, Function<ScriptRun, Object> expression) {
    Object value = constants[slot];
    if (value == null) {
      value = expression.apply(this);
      hold(Arithmetic.bytes(value));
      constants[slot] = value;
    }
    return value;
  }

  /** Where the longest match that begins at {@code from} ends, or -1. */
  int match(String regex, byte[] input, int from) {
    if (automatonBytes > Automaton.MAX_BYTES) {
      automata.clear();
      automatonBytes = 0;
    }
    spend(regex.length());
    Automaton automaton = automata.get(regex);
    if (automaton == null) {
      automaton = new Automaton(RegexParser.parse(regex), this);
      automata.put(regex, automaton);
      automatonBytes += automaton.bytes() + regex.length();
    }
    automatonBytes -= automaton.bytes();
    int end = automaton.longest(input, from);
    automatonBytes += automaton.bytes();
    return end;
  }
}
