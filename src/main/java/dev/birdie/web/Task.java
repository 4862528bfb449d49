package dev.birdie.web;

import dev.birdie.job.Progress;
import java.util.function.Function;
import java.util.function.Supplier;

/** A golfer's request, read and rationed, that has yet to wait for its turn and be done. */
interface Task<T> {
  T run(Onlooker onlooker);

  default <R> Task<R> then(Function<T, R> next) {
    return onlooker -> next.apply(run(onlooker));
  }

  /** Whoever waits for a task. */
  interface Onlooker extends Progress {
    Onlooker NOBODY = status -> {};

    /** Reports a status that changes while the task is blocked. */
    default void follow(Supplier<String> changing) {}

    /** Says that the task must run to its end from here on; throws if it is cancelled already. */
    default void commit() {}
  }
}
