package dev.birdie.course.ctd;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a regular expression's longest match, in one pass and with no stack. The JDK's matcher
 * finds the first match instead, and may overflow or take exponential time. This follows all states
 * at once, and remembers where each byte leads from each set of them.
 */
final class Automaton {
  static final int MAX_BYTES = 32 << 20;
  private static final int MAX_STATES = 500_000;
  private static final int STATE_BYTES = 40;
  private static final int SET_BYTES = 1200;
  private static final int MATCHED = 0;
  private static final BitSet NO_BYTES = new BitSet();

  /** Part of an expression. */
  interface Fragment {
    /** Adds states that match it and then go on to {@code next}, and returns the first. */
    int build(Automaton automaton, int next);
  }

  private enum Gate {
    BYTE,
    OPEN,
    AT_START,
    AT_END
  }

  private record Junction(Gate gate, BitSet bytes, int next, int other) {}

  private static final class StateSet {
    final int[] states;
    final @Nullable StateSet[] after = new StateSet[256];

    StateSet(int[] states) {
      this.states = states;
    }
  }

  private final ScriptRun run;
  private final List<Junction> states = new ArrayList<>();
  private final Map<int[], StateSet> sets = new TreeMap<>(Arrays::compare);
  private final int first;
  private final int[] visited;
  private int visit;
  private @Nullable StateSet initial;
  private long setBytes;

  Automaton(Fragment whole, ScriptRun run) {
    this.run = run;
    first = whole.build(this, oneOf(NO_BYTES, MATCHED));
    visited = new int[states.size()];
  }

  int oneOf(BitSet bytes, int next) {
    return add(new Junction(Gate.BYTE, bytes, next, next));
  }

  int either(int one, int other) {
    return add(new Junction(Gate.OPEN, NO_BYTES, one, other));
  }

  int anchor(boolean atStart, int next) {
    return add(new Junction(atStart ? Gate.AT_START : Gate.AT_END, NO_BYTES, next, next));
  }

  int loop(Fragment body, int next) {
    int head = either(next, next);
    Junction fork = new Junction(Gate.OPEN, NO_BYTES, body.build(this, head), next);
    states.set(head, fork);
    return head;
  }

  long bytes() {
    return setBytes + (long) states.size() * 2 * STATE_BYTES;
  }

  /** Where the longest match that begins at {@code from} ends, or -1. */
  int longest(byte[] input, int from) {
    if (initial == null) {
      initial = setOf(reach(new int[] {first}, true, false));
    }
    StateSet set = initial;
    int end = -1;
    int at = from;
    for (; at < input.length && set.states.length > 0; at++) {
      end = set.states[0] == MATCHED ? at : end;
      StateSet known = set.after[input[at] & 0xff];
      set = known == null ? step(set, input[at] & 0xff) : known;
    }
    run.spend(at - from);
    if (set.states.length == 0) {
      return end;
    }
    int[] last = reach(set.states, at == from, true);
    return last.length > 0 && last[0] == MATCHED ? at : end;
  }

  private StateSet step(StateSet from, int read) {
    run.spend(from.states.length + 100);
    IntStream next =
        Arrays.stream(from.states)
            .mapToObj(states::get)
            .filter(state -> state.bytes.get(read))
            .mapToInt(Junction::next);
    if (setBytes > MAX_BYTES) {
      sets.values().forEach(set -> Arrays.fill(set.after, null));
      sets.clear();
      setBytes = 0;
      initial = null;
    }
    StateSet set = setOf(reach(next.toArray(), false, false));
    from.after[read] = set;
    return set;
  }

  private StateSet setOf(int[] reached) {
    setBytes += sets.containsKey(reached) ? 0 : SET_BYTES + 4L * reached.length;
    return sets.computeIfAbsent(reached, StateSet::new);
  }

  /** The states that wait for a byte or the end, and that these lead to without one, in order. */
  private int[] reach(int[] from, boolean atStart, boolean atEnd) {
    visit++;
    Deque<Integer> open = new ArrayDeque<>(Arrays.stream(from).boxed().toList());
    IntStream.Builder waiting = IntStream.builder();
    while (!open.isEmpty()) {
      run.spend(1);
      int index = open.pop();
      Junction state = states.get(index);
      if (visited[index] == visit || state.gate == Gate.AT_START && !atStart) {
        continue;
      }
      visited[index] = visit;
      if (state.gate == Gate.BYTE || state.gate == Gate.AT_END && !atEnd) {
        waiting.add(index);
      } else {
        open.push(state.next);
        open.push(state.other);
      }
    }
    return waiting.build().sorted().toArray();
  }

  private int add(Junction state) {
    run.spend(1);
    if (states.size() == MAX_STATES) {
      throw run.beyond("a regular expression is too large; use + or *, and STRLEN");
    }
    states.add(state);
    return states.size() - 1;
  }
}
