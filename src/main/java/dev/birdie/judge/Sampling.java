package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;

/**
 * Which cases follow the stored ones.
 *
 * @param count how many are generated from the seed
 * @param isThorough whether the proving set comes after those
 */
public record Sampling(int count, long seed, boolean isThorough) {
  public static final Sampling STORED_ONLY = new Sampling(0, 0);

  /** Small enough for any JSON reader to keep exactly. */
  private static final long SEED_MASK = (1L << 48) - 1;

  public Sampling(int count, long seed) {
    this(count, seed, false);
  }

  public Sampling thorough() {
    return new Sampling(count, seed, true);
  }

  static long seedOf(String text, String salt) {
    return Hashing.sha256().hashString(salt + text, UTF_8).asLong() & SEED_MASK;
  }
}
