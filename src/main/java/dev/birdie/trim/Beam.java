package dev.birdie.trim;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.birdie.worker.protocol.Change.Odds;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which text to go on from. Each leap starts a line of attack, which may be longer than the
 * best: a line keeps its turn while it gets shorter, and loses ground with each try that does not.
 */
final class Beam {
  /** What a try costs its size within its line, its line, and the lines of the same leaps. */
  private static final double PLATEAU = 0.25;

  private static final double STALE_LINE = 0.05;
  private static final double STALE_FAMILY = 0.1;

  /** A line that is behind counts for its whole gap only after so many tries without a gain. */
  private static final int GRACE = 5;

  /** A text that only javac can try is less likely to pass than one that has been screened. */
  private static final int DOUBT = 2;

  private static final int MOST_WAITING = 200;

  /** A text that waits for its turn. */
  record Lead(Variant variant, boolean isScreened, Attack line) {}

  /** The texts that came of one leap. */
  static final class Attack {
    private final Set<String> leaps;
    private final TreeMap<Integer, Deque<Lead>> waiting = new TreeMap<>();
    private final Multiset<Integer> tries = HashMultiset.create();
    private final Streak own = new Streak();
    private final Streak family;

    private Attack(Set<String> leaps, Streak family) {
      this.leaps = leaps;
      this.family = family;
    }
  }

  /** The least size so far, and the tries since. */
  private static final class Streak {
    int least = Integer.MAX_VALUE;
    int barren;

    void note(int size) {
      barren = size < least ? 0 : barren + 1;
      least = Math.min(least, size);
    }
  }

  private final List<Attack> lines = new ArrayList<>();
  private final Map<Set<String>, Streak> families = new HashMap<>();
  private final Set<List<Object>> seen = new HashSet<>();
  private final Random random = new Random(0);
  private final Attack first = start(Set.of());

  /** Adds a text to the line that it came from, or to a new one if it took a leap. */
  synchronized void add(Variant variant, boolean isScreened, @Nullable Attack from) {
    List<String> types =
        variant.reform().orElse(variant.entry().convention().call().signature().javaNames());
    if (!seen.add(List.of(variant.text, types))) {
      return;
    }
    Attack line = from == null ? first : from;
    boolean leaps = !variant.changes.isEmpty() && variant.changes.get(0).odds() == Odds.LEAP;
    if (leaps) {
      line =
          start(Sets.union(line.leaps, Set.of(variant.changes.get(0).rewrite())).immutableCopy());
    }
    int rank =
        isScreened || leaps || variant.changes.get(0).odds() == Odds.SAFE
            ? variant.size
            : variant.parent().orElseThrow().size + DOUBT;
    Deque<Lead> queue = line.waiting.computeIfAbsent(rank, size -> new ArrayDeque<>());
    // Some go first, or the search would never get further than one step across a plateau.
    if (random.nextInt(3) == 0) {
      queue.addFirst(new Lead(variant, isScreened, line));
    } else {
      queue.addLast(new Lead(variant, isScreened, line));
    }
    if (queue.size() > MOST_WAITING) {
      queue.removeLast();
    }
  }

  /** Lets texts be come to again, since the way to some has been refuted. */
  synchronized void forget() {
    seen.clear();
  }

  /** Whether a text waits that is shorter than the best. */
  synchronized boolean isGaining(int best) {
    return lines.stream().anyMatch(line -> line.waiting.lowerKey(best) != null);
  }

  synchronized Optional<Lead> next(int best) {
    while (true) {
      Attack chosen = null;
      int rank = 0;
      double least = Double.MAX_VALUE;
      for (Attack line : lines) {
        for (int size : line.waiting.keySet()) {
          double cost = cost(line, size, best);
          if (cost < least) {
            chosen = line;
            rank = size;
            least = cost;
          }
        }
      }
      if (chosen == null) {
        return Optional.empty();
      }
      Deque<Lead> queue = requireNonNull(chosen.waiting.get(rank));
      Lead lead = queue.remove();
      if (queue.isEmpty()) {
        chosen.waiting.remove(rank);
      }
      if (lead.variant.stands()) {
        chosen.tries.add(rank);
        chosen.own.note(rank);
        chosen.family.note(rank);
        return Optional.of(lead);
      }
    }
  }

  private static double cost(Attack line, int size, int best) {
    int barren = size < line.own.least ? 0 : line.own.barren + 1;
    double weight = size < best ? 1 : Math.min(1, (1.0 + barren) / GRACE);
    return (size - best) * weight
        + PLATEAU * line.tries.count(size)
        + STALE_LINE * barren
        + STALE_FAMILY * (size < line.family.least ? 0 : line.family.barren);
  }

  private Attack start(Set<String> leaps) {
    lines.add(new Attack(leaps, families.computeIfAbsent(leaps, key -> new Streak())));
    return Iterables.getLast(lines);
  }
}
