package dev.birdie.engine;

import dev.birdie.worker.protocol.Outcome;

/** An outcome, and how long its process was seen asleep. */
record Run(Outcome outcome, long asleepNanos) {
  /** What the run takes from the time limit for the whole entry. */
  long chargeNanos() {
    return outcome.cost().cpuNanos() + asleepNanos;
  }
}
