package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.settings.CaseGroup;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An input and its answer, as UTF-8 with LF line ends, and a final newline unless empty. */
public final class TestCase {
  private final String label;
  private final String path;
  private final @Nullable Group group;
  private final boolean isLarge;
  private final Supplier<byte[]> input;
  private final Supplier<byte[]> expected;

  TestCase(
      String label,
      String path,
      @Nullable Group group,
      boolean isLarge,
      Supplier<byte[]> input,
      Supplier<byte[]> expected) {
    this.isLarge = isLarge;
    this.label = label;
    this.path = path;
    this.group = group;
    this.input = input;
    this.expected = expected;
  }

  /** A stored case that is held in memory. */
  public static TestCase official(String label, byte[] input, byte[] expected) {
    return new TestCase(
        label,
        "",
        Group.OFFICIAL,
        input.length >= CaseSnapshot.LARGEST_HELD,
        () -> input,
        () -> expected);
  }

  public static TestCase generated(String label, byte[] input, byte[] expected) {
    return new TestCase(label, "", null, false, () -> input, () -> expected);
  }

  /** Its name in reports; a secret case has only a number, as its name may say what is in it. */
  public String label() {
    return label;
  }

  /** Where it lies among a course's cases, such as {@code secret/small/03}; else empty. */
  public String path() {
    return path;
  }

  /** Whether it lies in the folder at this path, or is the case there. */
  public boolean isUnder(String group) {
    return CaseGroup.isUnder(path, group);
  }

  /** The same case with another input, as in a later pass. */
  public TestCase withInput(byte[] other) {
    return new TestCase(label, path, group, false, () -> other, expected);
  }

  public boolean isIn(Group wanted) {
    return group == wanted;
  }

  public boolean isSecret() {
    return group == Group.SECRET;
  }

  public boolean isGenerated() {
    return group == null;
  }

  /** Whether its input is a file that is too large to be kept in memory. */
  public boolean isLarge() {
    return isLarge;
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

  public String expectedText() {
    return new String(expected(), UTF_8);
  }
}
