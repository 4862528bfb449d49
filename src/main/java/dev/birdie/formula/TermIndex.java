package dev.birdie.formula;

import java.util.Arrays;

/** Finds terms by some bits of their values on every row. Its entries are chained by number. */
final class TermIndex {
  static final int END = -1;
  private static final long GOLDEN = 0x9E37_79B9_7F4A_7C15L;

  private final long mask;
  private JavaTerm[] terms = new JavaTerm[256];

  /** For each entry its hash and the next in its chain, side by side to share a cache line. */
  private int[] links = new int[2 * terms.length];

  private int[] heads = emptyHeads(2 * terms.length);
  private int size;

  TermIndex(long mask) {
    this.mask = mask;
  }

  int size() {
    return size;
  }

  int hash(long[] values) {
    long hash = 0;
    for (long value : values) {
      hash = Long.rotateLeft(hash + (value & mask), 29) * GOLDEN;
    }
    return (int) (hash >>> 32);
  }

  /** The latest entry with this hash, or {@link #END}. */
  int first(int hash) {
    return from(heads[hash & heads.length - 1], hash);
  }

  int next(int entry) {
    return from(links[2 * entry + 1], links[2 * entry]);
  }

  JavaTerm term(int entry) {
    return terms[entry];
  }

  void add(JavaTerm term, int hash) {
    if (size == terms.length) {
      terms = Arrays.copyOf(terms, 2 * size);
      links = Arrays.copyOf(links, 4 * size);
      heads = emptyHeads(4 * size);
      for (int entry = 0; entry < size; entry++) {
        link(entry);
      }
    }
    terms[size] = term;
    links[2 * size] = hash;
    link(size++);
  }

  private void link(int entry) {
    int slot = links[2 * entry] & heads.length - 1;
    links[2 * entry + 1] = heads[slot];
    heads[slot] = entry;
  }

  private int from(int start, int hash) {
    int entry = start;
    while (entry != END && links[2 * entry] != hash) {
      entry = links[2 * entry + 1];
    }
    return entry;
  }

  private static int[] emptyHeads(int count) {
    int[] heads = new int[count];
    Arrays.fill(heads, END);
    return heads;
  }
}
