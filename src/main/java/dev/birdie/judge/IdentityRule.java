package dev.birdie.judge;

import com.google.common.collect.Comparators;
import com.google.common.collect.Iterables;
import dev.birdie.convention.Alphabet;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.convention.Extraction;
import dev.birdie.course.TestCase;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Layout;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Bars the conventions under which a function passes by handing back, or leaving alone, what it was
 * given. There, the way that Birdie writes a value would do the puzzle's work.
 */
final class IdentityRule {
  private final Tester tester;
  private final Iterable<TestCase> cases;
  private final Map<List<Object>, Boolean> known = new ConcurrentHashMap<>();

  /** The cases are gone through only while the identity passes them. */
  IdentityRule(Tester tester, Iterable<TestCase> cases) {
    this.tester = tester;
    // The smaller cases tell as much, and these would be parsed in Birdie's own heap.
    this.cases = Iterables.filter(cases, each -> !each.isLarge());
  }

  boolean bars(Convention convention) {
    Call call = convention.call();
    Extraction extraction = convention.extraction();
    boolean extracts = extraction.extent() != Extraction.Extent.WHOLE;
    boolean reorders = !Comparators.isInOrder(call.signature().picks(), Comparator.naturalOrder());
    if (!extracts
        && !reorders
        && (convention.delivery() != Delivery.PARAMETERS || call.answerAt() == Call.PRINTED)) {
      return false;
    }
    List<Object> key =
        List.of(
            call.signature().types(),
            call.signature().split(),
            call.signature().picks(),
            call.signature().spreads(),
            call.answerAt(),
            call.layout(),
            extraction.extent(),
            extraction.place(),
            convention.newline(),
            convention.alphabet().map(Alphabet::entrys));
    Boolean barred = known.get(key);
    if (barred == null) {
      barred =
          (reorders && passesByOrder(convention))
              || (extracts ? passesByEcho(convention) : passesByIdentity(convention));
      known.put(key, barred);
    }
    return barred;
  }

  private boolean passesByIdentity(Convention convention) {
    Call call = convention.call();
    if (call.answerAt() != Call.RETURNED) {
      return call.answerAt() != Call.PRINTED && passes(written(convention, call.answerAt()));
    }
    // Where the input is its own answer, there is no work to do.
    return IntStream.range(0, call.signature().types().size())
            .anyMatch(index -> passes(written(convention, index)))
        && !passes(TestCase::input);
  }

  /** Whether the arguments, just as this order gives them, are the answer. */
  private boolean passesByOrder(Convention convention) {
    return Stream.of(Layout.values())
        .anyMatch(layout -> passes(testCase -> layout.write(arguments(convention, testCase))));
  }

  /** Whether printing the input, or an argument, would leave the answer where it is looked for. */
  private boolean passesByEcho(Convention convention) {
    Function<byte[], byte[]> extract = convention.extraction()::from;
    return !passes(TestCase::input)
        && (passes(extract.compose(TestCase::input))
            || IntStream.range(0, convention.call().signature().types().size())
                .anyMatch(index -> passes(extract.compose(written(convention, index)))));
  }

  /** Whether any entry has met a barred convention so far. */
  boolean hasBarred() {
    return known.containsValue(true);
  }

  private static Function<TestCase, byte[]> written(Convention convention, int parameter) {
    return testCase -> convention.call().layout().write(arguments(convention, testCase)[parameter]);
  }

  private static @Nullable Object[] arguments(Convention convention, TestCase testCase) {
    return convention
        .call()
        .signature()
        .arguments(convention.feed(testCase.input()).arguments().get(0));
  }

  private boolean passes(Function<TestCase, byte[]> answer) {
    try {
      return !Iterables.isEmpty(cases)
          && Iterables.all(cases, each -> tester.accepts(each, answer.apply(each)));
    } catch (IllegalArgumentException | BrokenCourseException noAnswer) {
      // The input does not fit the type, or a checker cannot read what no entry has printed.
      return false;
    }
  }
}
