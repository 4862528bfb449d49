package dev.birdie.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.io.ByteStreams;
import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a course's text so that the way an editor saved it makes no difference. */
public final class TextFile {
  /** The largest input or answer. */
  public static final int MAX_MIB = 256;

  private static final int CHUNK = 1 << 16;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private TextFile() {}

  /** The file's normalised content, if it is no larger than the limit. */
  public static String text(Path file, int maxMib) {
    return new String(read(file, maxMib), UTF_8);
  }

  public static byte[] read(Path file, int maxMib) {
    try (InputStream in = Files.newInputStream(file)) {
      // Of the file that is open: its path may lead to a newer one by now.
      int size = in.available();
      // A folder may claim any size, but fails when it is read.
      if (size > (long) maxMib << 20 && in.read() >= 0) {
        throw new BadInputException(
            file + " is over the limit of " + maxMib + " MiB. Make it smaller.");
      }
      byte[] bytes = new byte[size];
      // One large read would go through a native buffer of the same size.
      for (int done = 0; done < size; done += CHUNK) {
        ByteStreams.readFully(in, bytes, done, Math.min(CHUNK, bytes.length - done));
      }
      if (in.read() >= 0) {
        throw new IOException("it is longer than its stated size");
      }
      return normalise(bytes, file.toString());
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
  }

  /**
   * Drops a byte order mark, turns CRLF into LF and ends the last line. The array may be changed
   * and returned, so that a large input is not copied.
   */
  public static byte[] normalise(byte[] bytes, String name) {
    boolean wide = bytes.length > 1 && bytes.length % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0);
    if (wide || !Utf8.isWellFormed(bytes)) {
      throw new BadInputException(
          name + " is not UTF-8 text; it may be UTF-16 or Latin-1. Save it as UTF-8.");
    }
    int mark = BYTE_ORDER_MARK.length;
    boolean marked =
        bytes.length >= mark && Arrays.equals(bytes, 0, mark, BYTE_ORDER_MARK, 0, mark);
    int length = 0;
    boolean hasLines = false;
    for (int i = marked ? mark : 0; i < bytes.length; i++) {
      if (bytes[i] == '\n') {
        length = withoutReturns(bytes, length);
        hasLines = true;
      }
      bytes[length++] = bytes[i];
    }
    if (length > 0 && bytes[length - 1] != '\n') {
      length = withoutReturns(bytes, length);
      for (int i = 0; i < length && !hasLines; i++) {
        if (bytes[i] == '\r') {
          throw new BadInputException(
              name + " ends its lines with CR alone. Save it with LF or CRLF line ends.");
        }
      }
      byte[] ended = Arrays.copyOf(bytes, length + 1);
      ended[length] = '\n';
      return ended;
    }
    return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
  }

  private static int withoutReturns(byte[] bytes, int length) {
    int end = length;
    while (end > 0 && bytes[end - 1] == '\r') {
      end--;
    }
    return end;
  }
}
