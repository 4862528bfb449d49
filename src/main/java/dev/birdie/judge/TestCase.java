package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Group;
import dev.birdie.course.StoredCase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** An input and its answer. A large stored case is read anew each time, so that none is held. */
public final class TestCase {
  private static final long KEPT_BYTES = 64 << 20;

  /** Where a case came from. */
  public enum Origin {
    OFFICIAL,
    STORED,
    SECRET,
    GENERATED
  }

  private final String label;
  private final Origin origin;
  private final Supplier<byte[]> input;
  private final Supplier<byte[]> expected;

  private TestCase(String label, Origin origin, Supplier<byte[]> input, Supplier<byte[]> expected) {
    this.label = label;
    this.origin = origin;
    this.input = input;
    this.expected = expected;
  }

  public static TestCase generated(String label, byte[] input, byte[] expected) {
    return new TestCase(label, Origin.GENERATED, () -> input, () -> expected);
  }

  static List<TestCase> of(List<StoredCase> stored) {
    List<TestCase> cases = new ArrayList<>();
    Keeper keeper = new Keeper();
    int secrets = 0;
    for (StoredCase each : stored) {
      boolean secret = each.group() == Group.SECRET;
      Origin open = each.group() == Group.OFFICIAL ? Origin.OFFICIAL : Origin.STORED;
      cases.add(
          new TestCase(
              // Even a secret case's name may say what is in it.
              secret ? "secret #" + ++secrets : each.label(),
              secret ? Origin.SECRET : open,
              keeper.keeping(each::input),
              keeper.keeping(each::answer)));
    }
    return cases;
  }

  public String label() {
    return label;
  }

  public Origin origin() {
    return origin;
  }

  public boolean isSecret() {
    return origin == Origin.SECRET;
  }

  public byte[] input() {
    return input.get();
  }

  public String inputText() {
    return new String(input(), UTF_8);
  }

  public byte[] expected() {
    return expected.get();
  }

  /** Remembers small files, until they add up to {@link #KEPT_BYTES}. */
  private static final class Keeper {
    private final AtomicLong kept = new AtomicLong();

    Supplier<byte[]> keeping(Supplier<byte[]> file) {
      AtomicReference<byte[]> content = new AtomicReference<>();
      return () -> {
        byte[] bytes = content.get();
        if (bytes == null) {
          bytes = file.get();
          if (bytes.length < KEPT_BYTES / 64 && kept.addAndGet(bytes.length) < KEPT_BYTES) {
            content.set(bytes);
          }
        }
        return bytes;
      };
    }
  }
}
