package dev.birdie.judge.binding;

import com.google.common.collect.Comparators;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Invocation;
import dev.birdie.engine.Side;
import dev.birdie.source.EntryText;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Inspection;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Program;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

/**
 * A compiled entry under one convention: all that it takes to give it cases.
 *
 * @param release the Java version that it was compiled as
 * @param time the limit for one run
 */
public record BoundEntry(
    EntryText text,
    int release,
    Side side,
    Program program,
    Convention convention,
    Limits limits,
    Duration time) {
  private static final Duration LEAST_PATIENCE = Duration.ofMillis(250);

  public Invocation invocation() {
    return new Invocation(side, program, convention.call(), limits, time);
  }

  public EntryPoint entryPoint() {
    return convention.call().entryPoint();
  }

  /** Whether one call of a function may leave something behind for the next. */
  public boolean canRemember() {
    Inspection code = program.inspection();
    return convention.delivery() == Delivery.PARAMETERS
        && (code.hasStaticState()
            || code.hasInstanceState()
            || code.opensFiles()
            || program.lane() != Lane.WARM);
  }

  /** Whether its code ever looks where the input is given. */
  public boolean readsInput() {
    return convention.delivery() == Delivery.PARAMETERS
        || convention.delivery().suits(program.inspection());
  }

  public boolean seesChance() {
    return program.inspection().usesChance();
  }

  /** Whether it may answer one input in more than one way. */
  public boolean mayVary() {
    return program.lane() != Lane.WARM || seesChance() || canRemember();
  }

  /** Whether cases share a run, so that the blame for one may fall on another. */
  public boolean sharesRuns() {
    return convention.delivery() == Delivery.CASES_AS_ARGUMENTS;
  }

  /** The same, with a run for each case. */
  public BoundEntry caseByCase() {
    Convention apart =
        new Convention(
            convention.call(),
            Delivery.ARGUMENT,
            convention.newline(),
            convention.alphabet(),
            convention.extraction());
    return sharesRuns() ? new BoundEntry(text, release, side, program, apart, limits, time) : this;
  }

  /** The same, in the workers of entries. */
  public BoundEntry asAnEntry() {
    return new BoundEntry(text, release, Side.ENTRY, program, convention, limits, time);
  }

  public BoundEntry with(Program other) {
    return new BoundEntry(text, release, side, other, convention, limits, time);
  }

  /** Other code, which is called and judged just as this is. */
  public BoundEntry rewritten(EntryText source, Program code, EntryPoint point) {
    Call old = convention.call();
    Call call = new Call(point, old.signature(), old.answerAt(), old.layout());
    Convention same =
        new Convention(
            call,
            convention.delivery(),
            convention.newline(),
            convention.alphabet(),
            convention.extraction());
    return new BoundEntry(
        source, release, side, code.withContest(program.isContest()), same, limits, time);
  }

  public BoundEntry withTime(Duration other) {
    return new BoundEntry(text, release, side, program, convention, limits, other);
  }

  /** For cases that a budget ends, where using it all is no failure. */
  public BoundEntry withoutTotalTime() {
    return new BoundEntry(
        text,
        release,
        side,
        program,
        convention,
        limits.withTotalTime(ChronoUnit.YEARS.getDuration()),
        time);
  }

  /** The same, with a few times as long as a run was seen to take, within its own limit. */
  public BoundEntry hurried(long seenNanos) {
    return withTime(
        Comparators.min(time, Comparators.max(LEAST_PATIENCE, Duration.ofNanos(4 * seenNanos))));
  }

  /** Each outcome of the warm lane then tells which branches were taken. */
  public BoundEntry traced() {
    return with(program.traced());
  }
}
