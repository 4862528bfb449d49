package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.birdie.source.EntryText;

/** Which generated cases follow the stored ones. */
public record Sampling(int count, long seed) {
  public static final Sampling STORED_ONLY = new Sampling(0, 0);

  /** Small enough for any JSON reader to keep exactly. */
  private static final long SEED_MASK = (1L << 48) - 1;

  /** The same for a lambda with and without its semicolon, which are one entry. */
  static long seedOf(EntryText text, String salt) {
    String counted = text.withoutClosingSemicolon().text();
    return Hashing.sha256().hashString(salt + counted, UTF_8).asLong() & SEED_MASK;
  }
}
