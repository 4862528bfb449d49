package dev.birdie.worker;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The live threads that have started since this was made. */
final class RunThreads {
  private final ThreadGroup all =
      requireNonNull(Thread.currentThread().getThreadGroup().getParent());
  private final Set<Thread> older = Sets.newIdentityHashSet();

  RunThreads() {
    older.addAll(glance());
  }

  /** One that matches; empty only if none did at some moment. */
  Optional<Thread> find(Predicate<Thread> wanted) {
    long started;
    do {
      started = Meter.threadsStarted();
      // Twice, since the JVM may count a new thread before it lists it.
      Set<Thread> seen = glance();
      seen.addAll(glance());
      for (Thread thread : seen) {
        if (wanted.test(thread)) {
          return Optional.of(thread);
        }
      }
    } while (Meter.threadsStarted() != started);
    return Optional.empty();
  }

  /** If a thread starts another and ends meanwhile, a newer JDK may list neither. */
  Set<Thread> glance() {
    for (int room = 32; ; room *= 2) {
      Thread[] threads = new Thread[room];
      int count = all.enumerate(threads);
      if (count < room) {
        Set<Thread> found = Sets.newIdentityHashSet();
        for (Thread thread : Arrays.copyOf(threads, count)) {
          if (!older.contains(thread)) {
            found.add(thread);
          }
        }
        return found;
      }
    }
  }
}
