package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.convention.Newline;
import dev.birdie.course.TestCase;
import dev.birdie.course.compare.Comparison;
import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.SiteRules;
import dev.birdie.engine.Invocation;
import dev.birdie.engine.Side;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Inspection;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.StaticState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The search and the test loop on a made-up runner, with no process. A candidate is a script with a
 * letter for each case: right, wrong, silent, a time-out, or wrong by chance the first time.
 */
class ConventionSearchTest {
  private static final Inspection READS_ITS_INPUT =
      new Inspection(
          Lane.WARM,
          Optional.empty(),
          StaticState.NONE,
          false,
          true,
          false,
          true,
          true,
          false,
          List.of());

  private final List<String> runs = new ArrayList<>();
  private final List<Duration> limits = new ArrayList<>();

  private static BoundEntry candidate(String script, int number) {
    EntryPoint point = new EntryPoint(Form.PROGRAM, script, "main" + number, List.of(), false, "");
    Convention convention =
        new Convention(Call.printing(point), Delivery.ARGUMENT, Newline.KEPT, Optional.empty());
    return new BoundEntry(
        EntryText.of(script),
        17,
        Side.ENTRY,
        new Program(Map.of(), READS_ITS_INPUT),
        convention,
        Limits.DEFAULT,
        Duration.ofSeconds(10));
  }

  private void run(Invocation invocation, Iterator<Feed> feeds, Predicate<Outcome> sink) {
    String script = invocation.call().entryPoint().className();
    for (boolean more = true; more && feeds.hasNext(); ) {
      int index = Integer.parseInt(feeds.next().arguments().get(0));
      char deed = script.charAt(index);
      if (deed == 'c') {
        deed = runs.contains(script + index) ? 'r' : 'w';
      }
      runs.add(script + index);
      limits.add(invocation.time());
      byte[] stdout = deed == 's' ? new byte[0] : new byte[] {(byte) deed};
      more =
          sink.test(
              new Outcome(
                  deed == 't' ? Ending.CPU_TIME : Ending.EXITED,
                  0,
                  stdout,
                  stdout,
                  List.of(),
                  Cost.NONE));
    }
  }

  private Scorecard search(Iterable<BoundEntry> candidates, int cases) {
    return new ConventionSearch(
            new Tester(
                this::run,
                Rules.GOLF,
                SiteRules.USUAL,
                AnswerCheck.by(Comparison.GOLF),
                Optional.empty()),
            IntStream.range(0, cases)
                .mapToObj(
                    i -> TestCase.generated("" + i, ("" + i).getBytes(UTF_8), new byte[] {'r'}))
                .toList(),
            card -> card)
        .best(candidates);
  }

  private Scorecard search(String... scripts) {
    return search(
        IntStream.range(0, scripts.length).mapToObj(i -> candidate(scripts[i], i)).toList(),
        scripts[0].length());
  }

  @Test
  void aRivalIsFirstGivenTheCaseThatStoppedTheLeader() {
    assertThat(search("rrw", "rrs", "rrr").passes()).isTrue();
    assertThat(runs)
        .containsExactly("rrw0", "rrw1", "rrw2", "rrs2", "rrr2", "rrr0", "rrr1", "rrr2")
        .inOrder();
  }

  @Test
  void aFailureByChanceIsFinalButOneThatStaysIsNot() {
    Program chancy =
        new Program(
            Map.of(),
            new Inspection(
                Lane.WARM,
                Optional.empty(),
                StaticState.NONE,
                false,
                true,
                false,
                true,
                true,
                true,
                List.of()));
    assertThat(search(List.of(candidate("rc", 0).with(chancy), candidate("rr", 1)), 2).passes())
        .isFalse();
    assertThat(search(List.of(candidate("rw", 0).with(chancy), candidate("rr", 1)), 2).passes())
        .isTrue();
  }

  @Test
  void nothingMoreIsCompiledOnceACandidatePasses() {
    Iterable<BoundEntry> more =
        () -> {
          throw new AssertionError("compiled the other types");
        };

    assertThat(
            search(Iterables.concat(List.of(candidate("wr", 0), candidate("rr", 1)), more), 2)
                .passes())
        .isTrue();
  }

  @Test
  void amongThoseThatFailAtOnceTheOneThatAnswersIsReported() {
    assertThat(search("sr", "wr", "ss").text().text()).isEqualTo("wr");
  }

  @Test
  void afterTwoTimeOutsTheRestAreHurriedAndTheFifthEndsTheSearch() {
    assertThat(search("t", "t", "t", "t", "t", "r").verdict()).isEqualTo(Verdict.TIME_LIMIT);
    assertThat(limits.stream().map(Duration::toSeconds))
        .containsExactly(10L, 10L, 1L, 1L, 1L)
        .inOrder();
  }

  @Test
  void theSearchAgreesWithRunningEveryCandidateOnEveryCase() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      String[] scripts = new String[1 + random.nextInt(6)];
      Arrays.setAll(
          scripts,
          i ->
              random
                  .ints(4, 0, 6)
                  .mapToObj(deed -> "rrrrws".substring(deed, deed + 1))
                  .collect(Collectors.joining()));
      int furthest =
          Stream.of(scripts)
              .mapToInt(script -> script.replaceAll("[ws].*", "").length())
              .max()
              .orElseThrow();

      Scorecard card = search(scripts);

      assertWithMessage(String.join(" ", scripts)).that(card.passed()).isEqualTo(furthest);
      assertThat(card.passes()).isEqualTo(List.of(scripts).contains("rrrr"));
    }
  }
}
