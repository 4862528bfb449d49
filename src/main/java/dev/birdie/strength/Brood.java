package dev.birdie.strength;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.birdie.engine.Engine;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Variants;
import dev.birdie.judge.binding.BoundEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Takes one original's mutants through the stored cases, a batch at a time. Thread-safe. */
final class Brood {
  private static final int LARGEST_BATCH = 40;

  /** Keeps a batch well within the time that one compile is allowed. */
  private static final int BATCH_CHARS = 60_000;

  final Original original;
  private final Variants variants;
  private final Supplier<Gauntlet> stored;
  private final Set<HashCode> seen = ConcurrentHashMap.newKeySet();
  private final Queue<Mutant> settled = new ConcurrentLinkedQueue<>();
  private final Queue<LiveMutant> survivors = new ConcurrentLinkedQueue<>();

  Brood(Engine engine, Judge judge, Original original) {
    this.original = original;
    variants = new Variants(engine, judge, original.entry());
    stored = Suppliers.memoize(() -> prepare(judge));
  }

  /** They are shuffled, so that those which there is time for are a fair sample. */
  List<List<Mutation>> batches(long seed) {
    List<Mutation> all = Mutator.of(original.text());
    Collections.shuffle(all, new Random(seed));
    int size = Math.max(1, Math.min(LARGEST_BATCH, BATCH_CHARS / original.text().length()));
    return Lists.partition(all, size);
  }

  /** What does not compile, or compiles to the same as something else, is no mutant. */
  void test(List<Mutation> batch, boolean waits, Deadline deadline) {
    if (!deadline.hasTime() || !stored.get().ofOriginal().passes()) {
      batch.forEach(mutation -> settled.add(new Mutant(mutation, MutantFate.UNTRIED)));
      return;
    }
    List<Optional<BoundEntry>> made =
        variants.of(Lists.transform(batch, mutation -> mutation.applyTo(original.text())));
    for (int i = 0; i < batch.size(); i++) {
      BoundEntry mutant = made.get(i).orElse(null);
      if (mutant != null && seen.add(digest(mutant))) {
        MutantFate fate =
            deadline.hasTime()
                ? stored.get().run(mutant, waits, deadline).fate()
                : MutantFate.UNTRIED;
        if (fate == MutantFate.SURVIVED) {
          survivors.add(new LiveMutant(original, batch.get(i), mutant));
        } else {
          settled.add(new Mutant(batch.get(i), fate));
        }
      }
    }
  }

  List<LiveMutant> survivors() {
    return List.copyOf(survivors);
  }

  List<Mutant> mutants() {
    List<Mutant> all = new ArrayList<>(settled);
    survivors.forEach(survivor -> all.add(survivor.result()));
    all.sort(Mutant.IN_TEXT_ORDER);
    return all;
  }

  private Gauntlet prepare(Judge judge) {
    // Compiled as its mutants are, so that the class files can be compared.
    variants.of(List.of(original.text())).get(0).ifPresent(same -> seen.add(digest(same)));
    return new Gauntlet(judge, original, judge.puzzle().cases());
  }

  private static HashCode digest(BoundEntry entry) {
    Hasher hasher = Hashing.sha256().newHasher();
    new TreeMap<>(entry.program().classes()).values().forEach(hasher::putBytes);
    return hasher.hash();
  }
}
