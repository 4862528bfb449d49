package dev.birdie.sandbox;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.sandbox.Puppet.MEGABYTE;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UsageTest {
  @TempDir Path scratch;

  private Process child;

  @BeforeEach
  void startChild() throws IOException {
    child =
        Children.confined()
            .start(Children.launch(Children.JDK, Optional.of(scratch), Puppet.class));
    Puppet.tell(child, "ping");
  }

  @AfterEach
  void killChild() throws InterruptedException {
    if (child != null) {
      child.destroyForcibly().waitFor();
    }
  }

  @Test
  void aSpinningThreadIsSeenWhateverItIsCalled() throws Exception {
    Children.await(() -> !usage().runnable());
    Usage idle = usage();

    Puppet.tell(child, "spin");
    Children.await(() -> Usage.cpuOf(child).minus(idle.cpu()).toMillis() >= 100);

    Children.await(() -> usage().runnable());
    assertThat(usage().threads()).isEqualTo(idle.threads() + 1);
    Duration before = child.info().totalCpuDuration().orElseThrow();
    Duration measured = usage().cpu();
    assertThat(measured).isAtLeast(before);
    assertThat(measured).isAtMost(child.info().totalCpuDuration().orElseThrow());
  }

  @Test
  void memoryAndDeletedFilesCountEvenAfterTheFirstThreadEnds() throws Exception {
    Usage before = usage();
    assertThat(before.scratchBytes()).isEqualTo(0);
    Puppet.tell(child, "allocate");
    Puppet.tell(child, "hold open");
    assertThat(usage().scratchBytes()).isEqualTo(3 * MEGABYTE);
    Puppet.tell(child, "hold mapped");
    assertThat(usage().scratchBytes()).isEqualTo(6 * MEGABYTE);

    Puppet.tell(child, "end first thread");
    Children.await(() -> Children.state(child.pid()).equals("Z"));

    assertThat(child.isAlive()).isTrue();
    assertThat(usage().residentBytes()).isAtLeast(before.residentBytes() + 90 * MEGABYTE);
    assertThat(usage().scratchBytes()).isEqualTo(6 * MEGABYTE);
  }

  @Test
  void aFolderCannotHideByBeingRenamedAllTheTime() throws Exception {
    Puppet.tell(child, "keep renaming");

    // On a busy machine a pause can come too late for one measurement.
    long seen =
        Stream.generate(this::usage)
            .limit(40)
            .filter(usage -> usage.scratchBytes() >= 3 * MEGABYTE)
            .count();

    assertThat(seen).isAtLeast(30);
    assertThat(Puppet.tell(child, "ping")).isEqualTo(Report.DONE);
  }

  @Test
  void anEndedChildUsesNothing() throws Exception {
    child.destroyForcibly().waitFor();

    assertThat(usage()).isEqualTo(new Usage(Duration.ZERO, 0, 0, false, 0));
  }

  private Usage usage() {
    return Usage.of(child, Optional.of(scratch));
  }
}
