package dev.birdie.web;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.web.account.Account;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The judging queue. Callers do their own work, when it is their turn.
 *
 * <p>Nobody can tell an endless loop from a right entry until it has run, so a few slots would soon
 * all hold loops. Instead a job holds its slot only for a moment, and then runs on beside the
 * others. A golfer runs one job at a time, and perhaps a search; one whose jobs keep running long
 * waits for the few slow slots. Limits count CPU time, so sharing a core changes no verdict.
 */
final class FairQueue {
  private static final int STRIKES_TO_BE_SLOW = 2;

  private enum State {
    WAITING,
    PROMPT,
    OVERTIME,
    SLOW
  }

  /** Slow submissions say nothing of a golfer's checks. */
  private record Habit(Account account, Errand errand) {}

  private static final class Ticket {
    final Account account;
    final Errand errand;
    final CountDownLatch called = new CountDownLatch(1);
    State state = State.WAITING;

    Ticket(Account account, Errand errand) {
      this.account = account;
      this.errand = errand;
    }

    Habit habit() {
      return new Habit(account, errand);
    }
  }

  private final QueueCapacity capacity;
  private final List<Ticket> running = new ArrayList<>();

  /** Each golfer's unfinished jobs, in the order that the golfers are to be served. */
  private final Map<Account, List<Ticket>> lines = new LinkedHashMap<>();

  private final Multiset<Habit> strikes = HashMultiset.create();
  private final Set<Job<?>> pastimes = new HashSet<>();
  private Deadline busyUntil = Deadline.after(Duration.ZERO);

  FairQueue(QueueCapacity capacity) {
    this.capacity = capacity;
  }

  /**
   * Waits for the golfer's turn and does the job, or answers 429 at once. An interrupt while it
   * waits gives up the place.
   */
  <T> T take(Account account, Errand errand, Supplier<T> job) {
    Ticket ticket = join(account, errand);
    try {
      ticket.called.await();
      long start = System.nanoTime();
      try {
        return job.get();
      } finally {
        noteTime(ticket, Duration.ofNanos(System.nanoTime() - start));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      leave(ticket);
    }
  }

  /**
   * Lets time pass in a golfer's running submission, which keeps its turn but gives up its slot.
   */
  void waitAside(Account account, Duration time) {
    synchronized (this) {
      running.removeIf(each -> each.account.equals(account) && each.errand != Errand.SEARCH);
      callNext();
    }
    Uninterruptibles.sleepUninterruptibly(time);
  }

  /** Whether no golfer has had a job for a while. */
  synchronized boolean isIdle() {
    return lines.isEmpty() && !busyUntil.hasTime();
  }

  /** Does the server's own work; empty if a golfer has a job, or brings one and so cancels it. */
  <T> Optional<T> whenIdle(Supplier<T> work) {
    Job<T> job;
    synchronized (this) {
      if (!isIdle()) {
        return Optional.empty();
      }
      job = Job.start(silent -> work.get());
      pastimes.add(job);
    }
    try (job) {
      return Optional.of(job.await());
    } catch (CancellationException displaced) {
      return Optional.empty();
    } catch (RuntimeException fault) {
      // An interrupt can also surface as a closed file.
      if (isPastime(job)) {
        throw fault;
      }
      return Optional.empty();
    } finally {
      synchronized (this) {
        pastimes.remove(job);
      }
    }
  }

  private synchronized boolean isPastime(Job<?> job) {
    return pastimes.contains(job);
  }

  /** Whether such a job would wait for the golfer's running search, or for one that does. */
  synchronized boolean waitsForSearch(Account account, Errand errand) {
    List<Ticket> line = lines.getOrDefault(account, List.of());
    return line.stream()
            .anyMatch(each -> each.errand == Errand.SEARCH && each.state != State.WAITING)
        && (!errand.runsBeside(Errand.SEARCH)
            || line.stream().anyMatch(each -> each.errand == Errand.SECRET));
  }

  /** How many jobs are waiting or running. */
  synchronized int size() {
    return lines.values().stream().mapToInt(List::size).sum();
  }

  private synchronized Ticket join(Account account, Errand errand) {
    int own = lines.getOrDefault(account, List.of()).size();
    if (own >= capacity.queuedByOneGolfer()) {
      throw new TooManyRequestsResponse("You have too many runs waiting. Let them finish.");
    }
    // Half of an errand's room is kept for golfers who have nothing in the queue.
    long alike =
        lines.values().stream().flatMap(List::stream).filter(each -> each.errand == errand).count();
    if (alike >= (own == 0 ? capacity.queued() : capacity.queued() / 2)) {
      throw new TooManyRequestsResponse("The judge's queue is full. Try again in a moment.");
    }
    pastimes.forEach(Job::cancel);
    pastimes.clear();
    Ticket ticket = new Ticket(account, errand);
    lines.computeIfAbsent(account, absent -> new ArrayList<>()).add(ticket);
    callNext();
    return ticket;
  }

  private synchronized void noteTime(Ticket ticket, Duration time) {
    if (time.compareTo(capacity.longJob()) < 0) {
      strikes.remove(ticket.habit());
    } else if (ticket.errand != Errand.SEARCH && !isSlow(ticket)) {
      strikes.add(ticket.habit());
    }
  }

  private boolean isSlow(Ticket ticket) {
    return strikes.count(ticket.habit()) == STRIKES_TO_BE_SLOW;
  }

  private synchronized void leave(Ticket ticket) {
    running.remove(ticket);
    List<Ticket> line = requireNonNull(lines.remove(ticket.account));
    line.remove(ticket);
    if (!line.isEmpty()) {
      lines.put(ticket.account, line);
    }
    busyUntil = Deadline.after(capacity.longJob());
    callNext();
  }

  private synchronized void freeSlot(Ticket ticket) {
    ticket.state = State.OVERTIME;
    callNext();
  }

  private void callNext() {
    for (List<Ticket> line : lines.values()) {
      for (Ticket ticket : line) {
        if (ticket.state == State.WAITING && isNextIn(line, ticket) && hasSlot(ticket)) {
          call(ticket);
        }
      }
    }
  }

  /** A search that has yet to start holds up nothing but the golfer's later searches. */
  private static boolean isNextIn(List<Ticket> line, Ticket ticket) {
    boolean isEarlier = true;
    for (Ticket other : line) {
      isEarlier &= other != ticket;
      boolean comesFirst =
          other.state != State.WAITING
              || (isEarlier && (other.errand != Errand.SEARCH || ticket.errand == Errand.SEARCH));
      if (comesFirst && !ticket.errand.runsBeside(other.errand)) {
        return false;
      }
    }
    return true;
  }

  private boolean hasSlot(Ticket ticket) {
    State kind = isSlow(ticket) ? State.SLOW : State.PROMPT;
    int slots =
        ticket.errand == Errand.SEARCH
            ? capacity.searches()
            : kind == State.SLOW ? capacity.slowSlots() : capacity.slots();
    return running.size() < capacity.runningBefore(ticket.errand)
        && running.stream()
                .filter(each -> each.errand == ticket.errand && each.state == kind)
                .count()
            < slots;
  }

  private void call(Ticket ticket) {
    ticket.state = isSlow(ticket) ? State.SLOW : State.PROMPT;
    running.add(ticket);
    ticket.called.countDown();
    if (ticket.state == State.PROMPT && ticket.errand != Errand.SEARCH) {
      CompletableFuture.delayedExecutor(
              capacity.momentOf(ticket.errand).toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
          .execute(() -> freeSlot(ticket));
    }
  }
}
