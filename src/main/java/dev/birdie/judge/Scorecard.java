package dev.birdie.judge;

import dev.birdie.convention.Convention;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Cost;
import java.util.List;
import java.util.Optional;

/**
 * All that the judge found out about an entry.
 *
 * @param text what was counted, and what is to be stored
 * @param form empty if the text did not parse
 * @param convention empty if nothing was run
 * @param release the Java version that it was compiled as
 * @param cases the cases that were run, which may stop short of {@code total} after a failure
 * @param generated how many of the {@code total} were generated from the {@code seed}
 */
public record Scorecard(
    Verdict verdict,
    EntryText text,
    Optional<Form> form,
    Optional<Convention> convention,
    int release,
    List<CaseScore> cases,
    int total,
    int generated,
    long seed,
    Optional<Problem> problem) {

  /** One case's verdict and cost. */
  public record CaseScore(String label, boolean secret, Verdict verdict, Cost cost) {}

  public boolean passes() {
    return verdict == Verdict.PASS;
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

  /** Why it did not pass, in a sentence or two; empty if it passed. */
  public String summary() {
    return problem.map(found -> found.summary(text)).orElse("");
  }
}
