package dev.birdie.sandbox;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a 64-bit program or library asks of the dynamic loader.
 *
 * @param loader the loader that starts it
 * @param needed the names of its libraries
 * @param searchPath its own folders to look for them in
 */
record ElfLinks(Optional<Path> loader, List<String> needed, List<Path> searchPath) {
  private static final ElfLinks NONE = new ElfLinks(Optional.empty(), List.of(), List.of());

  /** "\177ELF", 64-bit, little-endian. */
  private static final long MAGIC = 0x0102_464c_457fL;

  private static final long MAGIC_MASK = 0xffff_ffff_ffffL;
  private static final int HEADER_BYTES = 64;
  private static final int SEGMENT_TABLE = 32;
  private static final int SEGMENT_COUNT = 56;
  private static final int SEGMENT_BYTES = 56;
  private static final int DYNAMIC_ENTRY_BYTES = 16;
  private static final int MAX_PART_BYTES = 1 << 16;

  private static final int PT_LOAD = 1;
  private static final int PT_DYNAMIC = 2;
  private static final int PT_INTERP = 3;
  private static final long DT_NEEDED = 1;
  private static final long DT_STRTAB = 5;
  private static final long DT_RPATH = 15;
  private static final long DT_RUNPATH = 29;

  private record Segment(int type, long offset, long address, long bytes) {}

  /** Any other file, or a damaged one, asks for nothing. */
  static ElfLinks of(Path path) {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      List<Segment> segments = segments(file);
      Optional<Path> loader = Optional.empty();
      ByteBuffer dynamic = ByteBuffer.allocate(0);
      for (Segment segment : segments) {
        if (segment.type() == PT_INTERP) {
          loader = Optional.of(Path.of(string(file, segment.offset())));
        } else if (segment.type() == PT_DYNAMIC) {
          dynamic = read(file, segment.offset(), segment.bytes());
        }
      }
      List<Path> searchPath = new ArrayList<>();
      String origin = String.valueOf(path.toRealPath().getParent());
      for (String folders : strings(file, segments, dynamic, DT_RPATH, DT_RUNPATH)) {
        for (String folder : folders.split(":")) {
          searchPath.add(Path.of(folder.replace("${ORIGIN}", origin).replace("$ORIGIN", origin)));
        }
      }
      return new ElfLinks(loader, strings(file, segments, dynamic, DT_NEEDED), searchPath);
    } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException notElf) {
      return NONE;
    }
  }

  private static List<Segment> segments(RandomAccessFile file) throws IOException {
    ByteBuffer header = read(file, 0, HEADER_BYTES);
    int count = (header.getLong(0) & MAGIC_MASK) == MAGIC ? header.getChar(SEGMENT_COUNT) : 0;
    ByteBuffer table = read(file, header.getLong(SEGMENT_TABLE), (long) count * SEGMENT_BYTES);
    List<Segment> segments = new ArrayList<>();
    for (int at = 0; at < table.limit(); at += SEGMENT_BYTES) {
      segments.add(
          new Segment(
              table.getInt(at),
              table.getLong(at + 8),
              table.getLong(at + 16),
              table.getLong(at + 32)));
    }
    return segments;
  }

  private static List<String> strings(
      RandomAccessFile file, List<Segment> segments, ByteBuffer dynamic, long... tags)
      throws IOException {
    List<String> strings = new ArrayList<>();
    for (long table : values(dynamic, DT_STRTAB)) {
      for (long tag : tags) {
        for (long index : values(dynamic, tag)) {
          strings.add(string(file, offsetOf(table + index, segments)));
        }
      }
    }
    return strings;
  }

  private static List<Long> values(ByteBuffer dynamic, long tag) {
    List<Long> values = new ArrayList<>();
    for (int at = 0; at < dynamic.limit() && dynamic.getLong(at) != 0; at += DYNAMIC_ENTRY_BYTES) {
      if (dynamic.getLong(at) == tag) {
        values.add(dynamic.getLong(at + Long.BYTES));
      }
    }
    return values;
  }

  private static long offsetOf(long address, List<Segment> segments) throws IOException {
    for (Segment segment : segments) {
      long within = address - segment.address();
      if (segment.type() == PT_LOAD && within >= 0 && within < segment.bytes()) {
        return segment.offset() + within;
      }
    }
    throw new IOException("no segment holds the address");
  }

  private static String string(RandomAccessFile file, long offset) throws IOException {
    ByteBuffer bytes = read(file, offset, Math.min(MAX_PART_BYTES, file.length() - offset));
    int length = 0;
    while (bytes.get(length) != 0) {
      length++;
    }
    return new String(bytes.array(), 0, length, Arena.FILE_NAMES);
  }

  private static ByteBuffer read(RandomAccessFile file, long offset, long length)
      throws IOException {
    if (length < 0 || length > MAX_PART_BYTES) {
      throw new IOException("a part is too long");
    }
    byte[] bytes = new byte[(int) length];
    file.seek(offset);
    file.readFully(bytes);
    return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
  }
}
