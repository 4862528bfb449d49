package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.cli.ShellCourse.RIGHT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Suppliers;
import com.google.common.collect.MoreCollectors;
import com.google.common.hash.Hashing;
import dev.birdie.cli.ShellCourse.Command;
import dev.birdie.files.Disk;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What is stored survives kills, races, a full disk and a damaged cache. */
@EnabledOnOs(OS.LINUX)
@ParameterizedClass
@ValueSource(booleans = {false, true})
class NothingLostIT {
  private static final Supplier<OwnResident> RESIDENT = Suppliers.memoize(OwnResident::new);

  @Parameter boolean hasResident;
  @TempDir Path folder;
  private ShellCourse shell;

  @BeforeEach
  void writeCourse() throws IOException {
    shell = new ShellCourse(folder);
    shell.variables.putAll(hasResident ? RESIDENT.get().variables() : Map.of());
  }

  @AfterEach
  void endCommands() {
    shell.close();
  }

  /** Half of the kills come at any time, and half just after the write has begun. */
  @Test
  void aKilledSubmitLeavesItsEntryWholeOrAbsent() throws Exception {
    String source = RIGHT + "/*" + "x".repeat(100_000) + "*/+0";
    String entry = shell.entry(source);
    shell.birdie("check", "p", entry).expect(0);
    long start = System.nanoTime();
    shell.birdie("submit", "p", entry, "--as", "whole").expect(0);
    long usualMillis = Duration.ofNanos(System.nanoTime() - start).toMillis();
    Random random = new Random(1);
    for (int round = 0; round < 10; round++) {
      Process submit = shell.birdie("submit", "p", entry, "--as", "killed" + round).process();
      if (round % 2 == 0) {
        Thread.sleep((long) (random.nextDouble() * usualMillis));
      } else {
        Path home = shell.course().resolve("golf/p/killed" + round);
        ShellCourse.await("the write began", () -> Files.exists(home) || !submit.isAlive());
        Thread.sleep(random.nextInt(2 * round));
      }
      submit.destroyForcibly().waitFor();
      assertThat(shell.stored().stream().allMatch(source::equals)).isTrue();
    }
    shell.birdie("submit", "p", entry, "--as", "killed1").expect(0);
    assertThat(ranked()).containsAtLeast("whole", "killed1");
    shell.birdie("regress").expect(0);
  }

  @Test
  void twentySubmitsAtOnceAllLand() throws Exception {
    List<String> sources = IntStream.range(0, 20).mapToObj(i -> RIGHT + "+0*" + i).toList();
    List<Command> submits = new ArrayList<>();
    for (String source : sources) {
      submits.add(
          shell.birdie("submit", "p", shell.entry(source), "--as", "g" + submits.size() % 4));
    }
    for (Command submit : submits) {
      assertThat(submit.expect(0)).contains("Stored as");
    }
    assertThat(shell.stored()).containsExactlyElementsIn(sources);
    assertThat(ranked()).containsExactly("g0", "g1", "g2", "g3");
  }

  @Test
  void aFullDiskIsNamedAndLeavesTheCourseAsItWas() throws Exception {
    String disk = Files.createDirectory(folder.resolve("disk")).toString();
    String mount = "mount -t tmpfs -o size=64k tmpfs \"$1\"";
    List<String> unshare = List.of("env", "unshare", "--map-root-user", "--mount", "sh", "-c");
    assumeTrue(shell.start(unshare, mount, "sh", disk).status() == 0, "needs to mount a tmpfs");
    shell.write("course/golf/p/earlier.java", RIGHT);
    String script =
        mount
            + """
             && cp -r . "$1" && cd "$1" || exit 99
            head -c 65536 /dev/zero >.filler 2>/dev/null
            "$2" submit p "$3" --as late
            echo "status $?, files:" $(find golf -type f)
            "$2" rank p
            """;
    String output =
        shell
            .start(unshare, script, "sh", disk, ShellCourse.LAUNCHER, shell.entry("(int n)->n+n"))
            .expect(0);
    assertThat(output).containsMatch("cannot be written: .*[Nn]o space left");
    assertThat(output).containsMatch("(?s)status 2, files: golf/p/earlier.java\n.*earlier");
    assertThat(output).doesNotContain("Exception");
  }

  @Test
  void aCorruptVerdictCacheIsRebuilt() throws Exception {
    String entry = RIGHT + "+0*12345";
    shell.birdie("submit", "p", shell.entry(entry), "--as", "doubling").expect(0);
    // Other tests share the cache, which has a folder for each puzzle.
    URI puzzle = shell.course().toRealPath().resolve("reference/p").toUri();
    String own = "ShortScorecard/" + Hashing.sha256().hashString(puzzle.toString(), UTF_8);
    Path verdicts =
        Disk.list(Path.of(System.getenv("BIRDIE_CACHE"))).values().stream()
            .map(build -> build.resolve(own))
            .filter(Files::exists)
            .findAny()
            .orElseThrow();
    Path verdict;
    try (Stream<Path> files = Files.walk(verdicts)) {
      verdict = files.filter(Files::isRegularFile).collect(MoreCollectors.onlyElement());
    }
    byte[] good = Files.readAllBytes(verdict);
    byte[] noise = new byte[good.length];
    new Random(1).nextBytes(noise);
    byte[] goodHeader = noise.clone();
    System.arraycopy(good, 0, goodHeader, 0, 20);

    for (byte[] damaged : List.of(noise, goodHeader, Arrays.copyOf(good, good.length / 2))) {
      Files.write(verdict, damaged);

      assertThat(ranked()).containsExactly("doubling");
      assertThat(Files.readString(verdict, ISO_8859_1))
          .contains("PASS\",\"bytes\":" + entry.length());
    }
  }

  private List<String> ranked() throws Exception {
    String json = shell.birdie("rank", "p", "--json").expect(0);
    return new ObjectMapper().readTree(json).findValuesAsText("golfer");
  }
}
