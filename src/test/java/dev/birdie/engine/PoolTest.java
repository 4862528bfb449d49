package dev.birdie.engine;

import static com.google.common.truth.Truth.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PoolTest {
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final List<Fake> started = new ArrayList<>();
  private final ManualClock clock = new ManualClock();
  private final Pool<String, Fake> pool = new Pool<>(this::start, 3, key -> PATIENCE, clock);

  private static final class Fake implements Pool.Member {
    String key;
    boolean spoiled;
    boolean closed;

    @Override
    public boolean isReusable() {
      return !spoiled && !closed;
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  private Fake start(String key) {
    Fake worker = new Fake();
    worker.key = key;
    started.add(worker);
    return worker;
  }

  private Fake used(String key) {
    Fake worker = pool.take(key);
    clock.advance(Duration.ofSeconds(1));
    pool.giveBack(key, worker);
    return worker;
  }

  @Test
  void theLastUsedWorkerIsTakenFirstAndSparesInTheOrderOfTheirStart() {
    pool.stock("fresh", 2);
    pool.stock("fresh", 2);
    assertThat(List.of(pool.take("fresh"), pool.take("fresh"))).isEqualTo(started);

    List<Fake> warm = List.of(pool.take("warm"), pool.take("warm"));
    warm.forEach(worker -> pool.giveBack("warm", worker));
    assertThat(pool.take("warm")).isSameInstanceAs(warm.get(1));
  }

  @Test
  void aWorkerThatIsSpoiledOrDiesWhileIdleIsClosedAndReplaced() {
    Fake busy = pool.take("a");
    busy.spoiled = true;
    pool.giveBack("a", busy);
    Fake idle = used("a");
    idle.spoiled = true;

    assertThat(pool.take("a")).isNoneOf(busy, idle);
    assertThat(List.of(busy.closed, idle.closed)).containsExactly(true, true);
  }

  @Test
  void onlyAWorkerThatStaysIdleExpires() {
    Fake idle = used("a");
    Fake busy = pool.take("b");
    clock.advance(PATIENCE.minusSeconds(5));
    Fake recent = used("c");
    pool.expire();
    assertThat(idle.closed).isFalse();

    clock.advance(Duration.ofSeconds(5));
    pool.expire();

    assertThat(started.stream().filter(worker -> worker.closed)).containsExactly(idle);
    assertThat(List.of(busy.closed, recent.closed)).containsExactly(false, false);
  }

  @Test
  void theLongestIdleMakesRoomOnceItIsNoLongerInDemand() {
    Stream.of("a", "b", "c", "a", "d").forEach(this::used);
    assertThat(started.stream().filter(worker -> worker.closed)).isEmpty();
    clock.advance(Pool.SURPLUS_PATIENCE);
    pool.expire();
    assertThat(started.stream().filter(worker -> worker.closed).map(worker -> worker.key))
        .containsExactly("b");
  }

  @Test
  void aWorkerServesOneKeyAndOneCallerAndNoneIsLost() {
    Random random = new Random(1);
    List<Fake> busy = new ArrayList<>();
    for (int step = 0; step < 2000; step++) {
      String key = "key " + random.nextInt(4);
      if (random.nextBoolean() && !busy.isEmpty()) {
        Fake done = busy.remove(random.nextInt(busy.size()));
        done.spoiled = random.nextInt(5) == 0;
        pool.giveBack(done.key, done);
      } else {
        Fake worker = pool.take(key);
        assertThat(worker.key).isEqualTo(key);
        assertThat(worker.isReusable()).isTrue();
        assertThat(busy).doesNotContain(worker);
        busy.add(worker);
      }
      assertThat(started.stream().filter(worker -> !worker.closed).count())
          .isAtMost(busy.size() + 3 * Pool.SURPLUS);
    }
  }
}
