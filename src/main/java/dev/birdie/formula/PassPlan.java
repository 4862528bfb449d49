package dev.birdie.formula;

import dev.birdie.job.Job;
import java.util.Collections;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** One pass, cut into parts that threads take in turn. A deadline costs only the parts in hand. */
final class PassPlan {
  /** Less work than this is done before threads have started. */
  static final long LEAST_PARALLEL_WORK = 20_000;

  private static final long WORK_OF_A_PART = 500_000;

  /** Every part walks the top of the search. */
  private static final int MOST_PARTS_OF_A_THREAD = 8;

  final TermBank bank;
  private final Findings findings;
  private final Consumer<SearchPass> descent;
  private final int threads;
  private final int parts;
  private final int bytesAtStart;
  private final Queue<Integer> pending = new ConcurrentLinkedQueue<>();
  private final Queue<SearchPass> finished = new ConcurrentLinkedQueue<>();

  PassPlan(
      TermBank bank, Findings findings, Consumer<SearchPass> descent, int cores, long lastWork) {
    this.bank = bank;
    this.findings = findings;
    this.descent = descent;
    bytesAtStart = findings.bytesToBeat();
    threads = lastWork < LEAST_PARALLEL_WORK ? 1 : cores;
    parts =
        threads * (int) Math.min(MOST_PARTS_OF_A_THREAD, 1 + lastWork / threads / WORK_OF_A_PART);
    for (int part = 0; part < parts; part++) {
      pending.add(part);
    }
  }

  /** Works until the pass is over or the search has to stop. */
  void advance() {
    if (threads == 1) {
      takeParts();
    } else {
      Job.onAllCores(Collections.nCopies(threads, this), PassPlan::takeParts);
    }
  }

  boolean isOver() {
    return finished.size() == parts || findings.needsMoreRows();
  }

  /** Parts that had different lengths to beat may have dealt the work out differently. */
  boolean isPartial() {
    return finished.size() < parts
        || (parts > 1 && findings.bytesToBeat() < bytesAtStart)
        || finished.stream().anyMatch(part -> part.isPartial);
  }

  long work() {
    return finished.stream().mapToLong(part -> part.work).sum();
  }

  private PassPlan takeParts() {
    while (!findings.endsPass()) {
      Integer part = pending.poll();
      if (part == null) {
        break;
      }
      SearchPass pass = new SearchPass(bank, findings, part, parts);
      descent.accept(pass);
      if (pass.isStopped) {
        pending.add(part);
      } else {
        finished.add(pass);
      }
    }
    return this;
  }
}
