package dev.birdie.judge;

/**
 * The verdict on one answer.
 *
 * @param note why, where the verdict and the output do not say it all
 */
public record Ruling(TestCase testCase, Answer answer, Verdict verdict, String note) {
  public boolean passed() {
    return verdict == Verdict.PASS;
  }
}
