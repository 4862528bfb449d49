package dev.birdie.watch;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.birdie.course.settings.Declarations;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.BrokenCourseException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatcherTest {
  @TempDir Path folder;

  private Judge judge() {
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(folder, "time-limit = 3000", "a", "1"));
  }

  /** The timeout only keeps a failure from hanging the build. */
  @Test
  @Timeout(300)
  void judgesEverySaveAndCancelsARunThatIsStillGoing() throws Exception {
    Judge judge = judge();
    Path file = Fixtures.write(folder.resolve("Entry.java"), "s->1");
    BlockingQueue<String> told = new LinkedBlockingQueue<>();
    CountDownLatch looping = new CountDownLatch(1);
    Watcher watcher =
        new Watcher(
            Fixtures.WORKSPACE,
            file,
            text -> {
              if (text.text().contains("mid-edit")) {
                throw new BrokenCourseException("a case has no answer");
              }
              if (text.text().contains("for")) {
                looping.countDown();
              }
              return judge.judge(new Entry(text, Declarations.NONE));
            },
            new Watcher.Listener() {
              @Override
              public void judged(Scorecard card) {
                told.add(card.verdict() + " " + card.bytes());
              }

              @Override
              public void unreadable(String reason) {
                told.add(reason);
              }
            });
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try {
      thread.submit(
          () -> {
            watcher.run();
            return null;
          });
      assertThat(told.take()).isEqualTo("pass 4");
      Files.writeString(file, "s->22");
      assertThat(told.take()).isEqualTo("wrong-answer 5");
      Files.writeString(file, "s->1//mid-edit");
      assertThat(told.take()).isEqualTo("a case has no answer");
      Files.writeString(file, "s->{for(;;);}");
      looping.await();
      Files.move(Files.writeString(folder.resolve("swap"), "s->2-1"), file, ATOMIC_MOVE);
      assertThat(told.take()).isEqualTo("pass 6");
      Files.delete(file);
      assertThat(told.take()).contains("does not exist");
    } finally {
      thread.shutdownNow();
    }
  }

  @Test
  void keepsTheShortestPassFromOneWatchToTheNext() throws Exception {
    Judge judge = judge();
    Path file = folder.resolve("Entry.java");
    Files.writeString(folder.resolve("Entry.java.best"), "s->7");

    BestCopy first = new BestCopy(file, judge, Declarations.NONE);
    for (String source : new String[] {"s->3-1-1", "s->2-1", "s->2"}) {
      first.offer(judge.judge(Entry.of(source))).join();
    }
    new BestCopy(file, judge, Declarations.NONE).offer(judge.judge(Entry.of("s->3-1-1"))).join();

    assertThat(Files.readString(first.file())).isEqualTo("s->2-1");
    assertThat(Files.readString(folder.resolve("Entry.java.best.1"))).isEqualTo("s->7");
  }

  @Test
  void aBestCopyThatANewCaseRefutesIsSetAside() throws Exception {
    BestCopy best = new BestCopy(folder.resolve("Entry.java"), judge(), Declarations.NONE);
    best.offer(judge().judge(Entry.of("s->1"))).join();
    Judge changed = new Judge(Fixtures.ENGINE, Fixtures.puzzle(folder, "", "a", "1", "bb", "2"));

    best.follow(changed);
    best.offer(changed.judge(Entry.of("s->s.length()"))).join();

    assertThat(Files.readString(best.file())).isEqualTo("s->s.length()");
    assertThat(Files.readString(folder.resolve("Entry.java.best.1"))).isEqualTo("s->1");
  }
}
