package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;

/**
 * Which cases an entry is given.
 *
 * @param count how many are generated from the seed
 * @param isThorough whether the proving set comes after those
 * @param takesSecrets whether the secret cases are among the stored ones that come first
 */
public record Sampling(int count, long seed, boolean isThorough, boolean takesSecrets) {
  public static final Sampling STORED_ONLY = new Sampling(0, 0);

  /** Small enough for any JSON reader to keep exactly. */
  private static final long SEED_MASK = (1L << 48) - 1;

  public Sampling(int count, long seed) {
    this(count, seed, false, true);
  }

  public Sampling thorough() {
    return new Sampling(count, seed, true, takesSecrets);
  }

  public Sampling withoutSecrets() {
    return new Sampling(count, seed, isThorough, false);
  }

  static long seedOf(String text, String salt) {
    return Hashing.sha256().hashString(salt + text, UTF_8).asLong() & SEED_MASK;
  }

  /** No entry's text ends in a newline, so none has this seed, which its report would show. */
  static long hiddenSeed(String purpose, String salt) {
    return Hashing.sha256().hashString(salt + purpose + "\n", UTF_8).asLong();
  }
}
