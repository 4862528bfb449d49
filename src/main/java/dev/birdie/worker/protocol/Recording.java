package dev.birdie.worker.protocol;

import dev.birdie.source.Tightness;
import java.io.IOException;
import java.util.List;

/**
 * What a stretch of an entry was given and what it yielded, so that a formula may take its place.
 *
 * @param frame the change that puts a formula there; its one edit has {@link #HOLE} for that, and
 *     it saves what an empty formula would
 * @param place how tightly a formula must bind there
 * @param wide which of the variables are {@code long}
 */
public record Recording(
    Change frame,
    List<String> variables,
    List<Boolean> wide,
    Sort sort,
    Tightness place,
    List<Observation> rows) {
  public static final String HOLE = "$formula$";

  /** What the stretch yields. */
  public enum Sort {
    NUMBER,
    TRUTH,
    CHARACTER
  }

  /**
   * The variables' values, and the results that leave the entry right, the entry's own first.
   * Booleans are 0 and 1.
   */
  public record Observation(List<Long> values, List<Long> results) {}

  void write(WireOut out) throws IOException {
    frame.write(out);
    out.texts(variables);
    out.list(wide, (each, to) -> to.writeBoolean(each));
    out.constant(sort);
    out.constant(place);
    out.list(
        rows,
        (row, to) -> {
          to.list(row.values, (value, wire) -> wire.writeLong(value));
          to.list(row.results, (value, wire) -> wire.writeLong(value));
        });
  }

  static Recording read(WireIn in) throws IOException {
    return new Recording(
        Change.read(in),
        in.texts(),
        in.list(WireIn::readBoolean),
        in.constant(Sort.values()),
        in.constant(Tightness.values()),
        in.list(from -> new Observation(from.list(WireIn::readLong), from.list(WireIn::readLong))));
  }
}
