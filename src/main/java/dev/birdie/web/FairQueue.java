package dev.birdie.web;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.course.entries.Golfer;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The judging queue. Callers do their own work, when it is their turn.
 *
 * <p>Nobody can tell an endless loop from a right entry until it has run, so a few slots would soon
 * all hold loops. Instead a job holds its slot only for a moment, and then runs on beside the
 * others. A golfer runs one job at a time, and one whose jobs keep running long waits for the few
 * slow slots. Limits count CPU time, so sharing a core changes no verdict.
 */
final class FairQueue {
  private static final int STRIKES_TO_BE_SLOW = 2;

  /**
   * How much the queue takes on.
   *
   * @param moment how long a job holds a quick slot
   * @param longJob how long a job runs before it counts against its golfer
   */
  record Capacity(
      int quickSlots,
      int slowSlots,
      int running,
      int queued,
      int queuedByOneGolfer,
      Duration moment,
      Duration longJob) {
    static Capacity forCores(int cores) {
      return new Capacity(
          Math.max(2, cores),
          Math.max(1, cores / 2),
          4 * cores + 4,
          128,
          8,
          Duration.ofSeconds(2),
          Duration.ofSeconds(5));
    }
  }

  private enum State {
    WAITING,
    QUICK,
    OVERTIME,
    SLOW
  }

  private static final class Ticket {
    final Golfer golfer;
    final CountDownLatch called = new CountDownLatch(1);
    State state = State.WAITING;

    Ticket(Golfer golfer) {
      this.golfer = golfer;
    }
  }

  private final Capacity capacity;
  private final List<Ticket> running = new ArrayList<>();

  /** Each golfer's unfinished jobs, in the order that the golfers are to be served. */
  private final Map<Golfer, Deque<Ticket>> lines = new LinkedHashMap<>();

  private final Map<Golfer, Integer> strikes = new HashMap<>();

  FairQueue(Capacity capacity) {
    this.capacity = capacity;
  }

  /** Waits for the golfer's turn and does the job, or answers 429 at once. */
  <T> T take(Golfer golfer, Errand errand, Supplier<T> job) {
    Ticket ticket = join(golfer);
    Uninterruptibles.awaitUninterruptibly(ticket.called);
    long start = System.nanoTime();
    try {
      return job.get();
    } finally {
      leave(ticket, Duration.ofNanos(System.nanoTime() - start));
    }
  }

  /** Lets time pass in a golfer's running job, which keeps its turn but gives up its slot. */
  void waitAside(Golfer golfer, Duration time) {
    synchronized (this) {
      running.removeIf(ticket -> ticket.golfer.equals(golfer));
      callNext();
    }
    Uninterruptibles.sleepUninterruptibly(time);
  }

  /** How many jobs are waiting or running. */
  synchronized int size() {
    return lines.values().stream().mapToInt(Deque::size).sum();
  }

  private synchronized Ticket join(Golfer golfer) {
    int own = lines.containsKey(golfer) ? lines.get(golfer).size() : 0;
    if (own >= capacity.queuedByOneGolfer()) {
      throw new TooManyRequestsResponse("You have too many runs waiting. Let them finish.");
    }
    // Half of the queue is kept for golfers who have nothing in it.
    if (size() >= (own == 0 ? capacity.queued() : capacity.queued() / 2)) {
      throw new TooManyRequestsResponse("The judge's queue is full. Try again in a moment.");
    }
    Ticket ticket = new Ticket(golfer);
    lines.computeIfAbsent(golfer, absent -> new ArrayDeque<>()).add(ticket);
    callNext();
    return ticket;
  }

  private synchronized void leave(Ticket ticket, Duration time) {
    running.remove(ticket);
    Deque<Ticket> line = requireNonNull(lines.remove(ticket.golfer));
    line.remove();
    if (!line.isEmpty()) {
      lines.put(ticket.golfer, line);
    }
    int change = time.compareTo(capacity.longJob()) >= 0 ? 1 : -1;
    int count = strikes.getOrDefault(ticket.golfer, 0) + change;
    strikes.put(ticket.golfer, Math.max(0, Math.min(STRIKES_TO_BE_SLOW, count)));
    callNext();
  }

  private synchronized void freeSlot(Ticket ticket) {
    ticket.state = State.OVERTIME;
    callNext();
  }

  private void callNext() {
    for (Deque<Ticket> line : lines.values()) {
      Ticket next = line.element();
      boolean slow = strikes.getOrDefault(next.golfer, 0) == STRIKES_TO_BE_SLOW;
      State lane = slow ? State.SLOW : State.QUICK;
      if (next.state == State.WAITING
          && running.size() < capacity.running()
          && running.stream().filter(each -> each.state == lane).count()
              < (slow ? capacity.slowSlots() : capacity.quickSlots())) {
        next.state = lane;
        running.add(next);
        next.called.countDown();
        if (!slow) {
          CompletableFuture.delayedExecutor(
                  capacity.moment().toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
              .execute(() -> freeSlot(next));
        }
      }
    }
  }
}
