package dev.birdie.engine;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Outcome;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BackoffTest {
  private final Backoff backoff = new Backoff();

  private long freshRunsAfterADoubt(int runs) {
    backoff.note(
        new Worker.Runs(
            Collections.nCopies(runs, Outcome.stopped(Ending.EXITED, Cost.NONE)), true));
    return Stream.generate(backoff::takeFreshRun).takeWhile(isFresh -> isFresh).count();
  }

  @Test
  void doubtsInARowKeepAProgramFreshEverLongerAndARareOneNotAtAll() {
    assertThat(backoff.takeFreshRun()).isFalse();
    assertThat(Stream.of(1, 1, 1, 50, 1).map(this::freshRunsAfterADoubt).toList())
        .containsExactly(1L, 3L, 7L, 0L, 1L)
        .inOrder();
  }
}
