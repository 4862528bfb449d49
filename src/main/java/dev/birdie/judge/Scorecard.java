package dev.birdie.judge;

import com.google.common.collect.Iterables;
import dev.birdie.convention.Convention;
import dev.birdie.course.TestCase;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Failure.FailedSecret;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Cost;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * All that came of testing an entry on some cases.
 *
 * @param text what was counted, and what is to be stored
 * @param form empty if the text did not parse
 * @param release the Java version that it was compiled as
 * @param entry the entry as it was run, ready for more cases; empty if nothing was run
 * @param cases the cases that were run, which may stop short of {@code total} after a failure
 * @param generated how many of the {@code total} were generated from the {@code seed}
 * @param proof present if the verdict is thorough; of the cases that this takes, only one that
 *     failed is among the {@code cases}
 * @param score present if the puzzle is scored, and no stored case was held back
 */
public record Scorecard(
    EntryText text,
    Optional<Form> form,
    int release,
    Optional<BoundEntry> entry,
    List<CaseScore> cases,
    Optional<Failure> failure,
    int total,
    int generated,
    long seed,
    Optional<Proof> proof,
    Optional<Score> score) {

  /**
   * One case's verdict and cost.
   *
   * @param feedback of which only the team message is for golfers
   */
  public record CaseScore(
      String label, boolean secret, Verdict verdict, Cost cost, Feedback feedback) {
    public String judgeMessage() {
      return feedback.judgeMessage();
    }

    /** The score that the checker gave it, if it gave one. */
    public OptionalDouble points() {
      return feedback.points();
    }

    CaseScore with(Verdict other) {
      return new CaseScore(label, secret, other, cost, feedback);
    }
  }

  static Scorecard of(BoundEntry entry, List<CaseScore> cases, Optional<Failure> failure) {
    return new Scorecard(
        entry.text(),
        Optional.of(entry.convention().form()),
        entry.release(),
        Optional.of(entry),
        List.copyOf(cases),
        failure,
        cases.size(),
        0,
        0,
        Optional.empty(),
        Optional.empty());
  }

  Scorecard outOf(int stored, int drawn, long fromSeed) {
    return new Scorecard(
        text,
        form,
        release,
        entry,
        cases,
        failure,
        Math.max(stored + drawn, cases.size()),
        drawn,
        fromSeed,
        proof,
        score);
  }

  public Scorecard failing(Failure other) {
    return new Scorecard(
        text,
        form,
        release,
        entry,
        cases,
        Optional.of(other),
        total,
        generated,
        seed,
        proof,
        score);
  }

  /** This pass, unless a further test failed. */
  Scorecard followedBy(Scorecard further) {
    if (further.passes()) {
      return this;
    }
    List<CaseScore> all = new ArrayList<>(cases);
    further.cases.stream().filter(each -> each.verdict() != Verdict.PASS).forEach(all::add);
    return new Scorecard(
        text,
        form,
        release,
        entry,
        all,
        further.failure,
        all.size(),
        generated,
        seed,
        proof,
        score);
  }

  Scorecard withUnrun(int more) {
    return new Scorecard(
        text, form, release, entry, cases, failure, total + more, generated, seed, proof, score);
  }

  /** This pass of the open cases, with the verdict and the secret cases of a test on all. */
  Scorecard withSecretsOf(Scorecard whole) {
    List<CaseScore> all = new ArrayList<>(cases);
    whole.cases.stream()
        .filter(each -> each.secret() || each.verdict() != Verdict.PASS)
        .forEach(all::add);
    return new Scorecard(
        text,
        form,
        release,
        whole.entry,
        all,
        whole.failure,
        Math.max(whole.total, all.size()),
        generated,
        seed,
        proof,
        whole.score);
  }

  Scorecard with(Proof reached) {
    return new Scorecard(
        text,
        form,
        release,
        entry,
        cases,
        failure,
        total,
        generated,
        seed,
        Optional.of(reached),
        score);
  }

  /** With these cases run too, and their score, which makes a pass partial if it falls short. */
  Scorecard running(List<CaseScore> all, Optional<Score> scored) {
    Optional<Failure> why =
        failure.or(() -> scored.filter(Score::fallsShort).map(Failure.LowScore::new));
    return new Scorecard(
        text,
        form,
        release,
        entry,
        List.copyOf(all),
        why,
        Math.max(total, all.size()),
        generated,
        seed,
        proof,
        scored);
  }

  /** This verdict on the open cases, with the score that a test on all has given. */
  public Scorecard withScoreOf(Scorecard whole) {
    return new Scorecard(
        text, form, release, entry, cases, failure, total, generated, seed, proof, whole.score);
  }

  /** Whether it is right on every input that the puzzle has. */
  public boolean isProved() {
    return passes() && proof.filter(Proof::proves).isPresent();
  }

  public Verdict verdict() {
    return failure.map(Failure::verdict).orElse(Verdict.PASS);
  }

  public boolean passes() {
    return failure.isEmpty();
  }

  public Optional<Convention> convention() {
    return entry.map(BoundEntry::convention);
  }

  /** The failure, if it is on an open case. */
  public Optional<FailedCase> failedCase() {
    return failure.filter(FailedCase.class::isInstance).map(FailedCase.class::cast);
  }

  /** The case that failed, which is looked up among those that were given if it is secret. */
  public Optional<TestCase> culprit(Iterable<TestCase> given) {
    return failure.orElse(null) instanceof FailedSecret secret
        ? Iterables.tryFind(given, each -> each.label().equals(secret.label())).toJavaUtil()
        : failedCase().map(FailedCase::testCase);
  }

  public int bytes() {
    return text.bytes();
  }

  public int chars() {
    return text.chars();
  }

  public int passed() {
    return (int) cases.stream().filter(each -> each.verdict() == Verdict.PASS).count();
  }

  public Cost cost() {
    return cases.stream().map(CaseScore::cost).reduce(Cost.NONE, Cost::plus);
  }

  /** The wall time that the entry's own code took on all cases. */
  public long millis() {
    return Math.round(cost().wallNanos() / 1e6);
  }

  /** As {@link #millis}, without the secret cases. */
  public long openMillis() {
    return Math.round(
        cases.stream()
                .filter(each -> !each.secret())
                .mapToLong(each -> each.cost().wallNanos())
                .sum()
            / 1e6);
  }

  /** Why it did not pass, in a sentence or two; empty if it passed. */
  public String summary() {
    return failure.map(found -> found.summary(text)).orElse("");
  }
}
