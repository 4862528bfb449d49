package dev.birdie.job;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.source.UsageException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The timeout only keeps a failure from hanging the build. */
@Timeout(60)
class JobTest {
  private final CountDownLatch running = new CountDownLatch(1);
  private final CountDownLatch stopped = new CountDownLatch(1);

  private String endless(Progress progress) {
    progress.report("half way");
    running.countDown();
    try {
      new CountDownLatch(1).await();
      return "never";
    } catch (InterruptedException e) {
      stopped.countDown();
      throw new CancellationException();
    }
  }

  @Test
  void aJobShowsItsProgressAndStopsWhenItIsClosed() throws InterruptedException {
    Job<String> job = Job.start(this::endless);
    running.await();
    assertThat(job.awaitFor(Duration.ofMillis(1))).isEmpty();
    assertThat(job.progress()).isEqualTo("half way");

    job.close();

    assertThat(stopped.getCount()).isEqualTo(0);
    assertThrows(CancellationException.class, job::await);
  }

  @Test
  void cancellingAJobCancelsThoseThatItAwaits() throws InterruptedException {
    Job<String> outer = Job.start(progress -> Job.start(this::endless).await());
    running.await();

    outer.cancel();

    stopped.await();
    assertThrows(CancellationException.class, outer::await);
  }

  @Test
  void resultsFromAllCoresKeepTheirOrder() {
    List<Integer> items = IntStream.range(0, 100).boxed().toList();

    assertThat(Job.onAllCores(items, item -> item)).isEqualTo(items);
  }

  @Test
  void theFirstFailureIsThrownAsItIsOnceTheRestHaveStopped() {
    assumeTrue(Job.CORES > 1);
    Function<Boolean, String> work =
        fails -> {
          if (fails) {
            Uninterruptibles.awaitUninterruptibly(running);
            throw new UsageException("wrong");
          }
          return endless(Progress.SILENT);
        };

    assertThrows(UsageException.class, () -> Job.onAllCores(List.of(false, true), work));
    assertThat(stopped.getCount()).isEqualTo(0);
  }
}
