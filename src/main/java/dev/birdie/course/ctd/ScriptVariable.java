package dev.birdie.course.ctd;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The values of one name, by their indices. Neighbours share a page, to be small and quick, and all
 * maps are trees, which no choice of values can make slow.
 */
final class ScriptVariable {
  private static final int PAGE_BITS = 4;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int NODE_BYTES = 64;

  private final ScriptRun run;
  private final Comparator<Object[]> byParts;
  private final NavigableMap<Object[], @Nullable Object[]> pages;
  private Object @Nullable [] lastKey;
  private @Nullable Object @Nullable [] lastPage;

  /** How often each value is held; kept only once that has been asked. */
  private @Nullable Map<Object, Integer> counts;

  private int size;
  private long bytes;

  ScriptVariable(ScriptRun run) {
    this.run = run;
    byParts = (a, b) -> Arrays.compare(a, b, run.math::order);
    pages = new TreeMap<>(byParts);
  }

  boolean isSet() {
    return size > 0;
  }

  @Nullable Object get(Object[] indices) {
    @Nullable Object[] page = page(keyOf(indices));
    return page == null ? null : page[slotOf(indices)];
  }

  void set(Object[] indices, Object value) {
    Object[] key = keyOf(indices);
    @Nullable Object[] page = page(key);
    if (page == null) {
      hold(2 * NODE_BYTES + Arrays.stream(key).mapToLong(Arithmetic::bytes).sum());
      page = new Object[PAGE];
      pages.put(key, page);
      lastPage = page;
    }
    Object old = page[slotOf(indices)];
    page[slotOf(indices)] = value;
    hold(Arithmetic.bytes(value) - (old == null ? 0 : Arithmetic.bytes(old)));
    size += old == null ? 1 : 0;
    count(old, -1);
    count(value, 1);
  }

  void unset() {
    hold(-bytes);
    pages.clear();
    lastKey = null;
    counts = null;
    size = 0;
  }

  boolean contains(Object value) {
    Map<Object, Integer> known = counts;
    if (known == null) {
      known = new TreeMap<>(run.math::order);
      counts = known;
      for (@Nullable Object[] page : pages.values()) {
        for (Object held : page) {
          count(held, 1);
        }
      }
    }
    return known.containsKey(value);
  }

  /** Whether they all have the same indices, and no two indices have the same values in all. */
  static boolean areUnique(List<ScriptVariable> all) {
    ScriptVariable first = all.get(0);
    if (all.stream().anyMatch(other -> other.size != first.size)) {
      return false;
    }
    long needed = first.size * (24 + 4L * all.size());
    first.run.hold(needed);
    boolean unique = first.hasUniqueTuples(all);
    first.run.hold(-needed);
    return unique;
  }

  private boolean hasUniqueTuples(List<ScriptVariable> all) {
    List<Object[]> tuples = new ArrayList<>(size);
    for (Map.Entry<Object[], @Nullable Object[]> own : pages.entrySet()) {
      for (int slot = 0; slot < PAGE; slot++) {
        if (own.getValue()[slot] == null) {
          continue;
        }
        Object[] tuple = new Object[all.size()];
        for (int i = 0; i < tuple.length; i++) {
          @Nullable Object[] page = all.get(i).page(own.getKey());
          Object value = page == null ? null : page[slot];
          if (value == null) {
            return false;
          }
          tuple[i] = value;
        }
        run.spend(tuple.length);
        tuples.add(tuple);
      }
    }
    tuples.sort(byParts);
    return Comparators.isInStrictOrder(tuples, byParts);
  }

  private void count(@Nullable Object value, int change) {
    if (counts == null || value == null) {
      return;
    }
    int before = counts.size();
    counts.merge(value, change, (a, b) -> a + b == 0 ? null : a + b);
    // The map may be all that still holds the value.
    hold((counts.size() - before) * (NODE_BYTES / 2 + Arithmetic.bytes(value)));
  }

  private @Nullable Object @Nullable [] page(Object[] key) {
    if (!Arrays.equals(key, lastKey)) {
      lastKey = key;
      lastPage = pages.get(key);
    }
    return lastPage;
  }

  private void hold(long more) {
    bytes += more;
    run.hold(more);
  }

  private static Object[] keyOf(Object[] indices) {
    if (indices.length > 0 && indices[indices.length - 1] instanceof Long last) {
      Object[] key = indices.clone();
      key[key.length - 1] = last >> PAGE_BITS;
      return key;
    }
    return indices;
  }

  private static int slotOf(Object[] indices) {
    return indices.length > 0 && indices[indices.length - 1] instanceof Long last
        ? (int) (last & PAGE - 1)
        : 0;
  }
}
