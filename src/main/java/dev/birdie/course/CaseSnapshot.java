package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.birdie.files.Disk;
import dev.birdie.files.FileStamp;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import dev.birdie.source.BrokenCourseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's stored cases as they were at one moment. Small files are held, and are hashed from
 * those very bytes. A large one is read anew each time, and must not have changed.
 */
public final class CaseSnapshot {
  private static final long HELD_BYTES = 64 << 20;
  static final long LARGEST_HELD = 1 << 20;

  private final List<TestCase> cases = new ArrayList<>();
  private final List<CaseText> texts = new ArrayList<>();
  private long heldBytes;

  public CaseSnapshot(List<CaseFiles> stored) {
    int secrets = 0;
    for (CaseFiles each : stored) {
      String label = each.group() == Group.SECRET ? "secret #" + ++secrets : each.label();
      CaseText input = take(each, each.input());
      cases.add(
          new TestCase(
              label,
              each.label(),
              each.group(),
              input.stamp().size() >= LARGEST_HELD,
              input,
              take(each, each.answer())));
    }
  }

  public List<TestCase> cases() {
    return Collections.unmodifiableList(cases);
  }

  List<String> hashes() {
    List<String> hashes = new ArrayList<>();
    for (List<CaseText> pair : Lists.partition(texts, 2)) {
      Hasher hasher =
          Hashing.sha256().newHasher().putString(cases.get(hashes.size()).label(), UTF_8);
      pair.forEach(text -> text.addTo(hasher));
      hashes.add(hasher.hash().toString());
    }
    return hashes;
  }

  private CaseText take(CaseFiles owner, Path file) {
    FileStamp stamp = stampOf(file);
    byte[] held = null;
    if (stamp.size() < LARGEST_HELD && heldBytes + stamp.size() < HELD_BYTES) {
      heldBytes += stamp.size();
      try {
        held = TextFile.read(file, TextFile.MAX_MIB);
      } catch (BadInputException damaged) { // Whoever needs this case meets the same error.
      }
    }
    CaseText text = new CaseText(owner.label(), file, stamp, held);
    texts.add(text);
    return text;
  }

  private static FileStamp stampOf(Path file) {
    try {
      return FileStamp.of(file);
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
  }

  private record CaseText(String label, Path file, FileStamp stamp, byte @Nullable [] held)
      implements Supplier<byte[]> {
    @Override
    public byte[] get() {
      return held != null ? held : unchanged(() -> TextFile.read(file, TextFile.MAX_MIB));
    }

    void addTo(Hasher hasher) {
      long size;
      if (held == null) {
        size = unchanged(() -> copyTo(hasher));
      } else {
        hasher.putBytes(held);
        size = held.length;
      }
      hasher.putLong(size).putString(label, UTF_8).putInt(label.length());
    }

    private long copyTo(Hasher hasher) {
      try {
        return Files.copy(file, Funnels.asOutputStream(hasher));
      } catch (IOException e) {
        throw Disk.cannotRead(file, e);
      }
    }

    private <T> T unchanged(Supplier<T> reading) {
      return BrokenCourseException.whileReading(
          () -> {
            T content = reading.get();
            if (!stampOf(file).equals(stamp)) {
              throw new BadInputException(file + " changed while it was in use. Try again.");
            }
            return content;
          });
    }
  }
}
