package dev.birdie.worker.protocol;

import java.io.IOException;
import java.util.List;

/**
 * Where trim could go from a text.
 *
 * @param isInterpreted whether the text could be run without javac, and so its changes screened
 */
public record Prospects(boolean isInterpreted, List<Move> moves, List<Recording> tables) {
  public static final Prospects NONE = new Prospects(false, List.of(), List.of());

  /** What to look for. */
  public enum Quest {
    /** Every rewrite, and each small mutation. */
    STEPS,
    /** Pairs of a change that breaks the entry and one that happens to mend it. */
    PAIRS,
    /** Whole entries that golfers know by heart. */
    IDIOMS,
    /** The values of its expressions. */
    TABLES
  }

  /**
   * Changes to be made together.
   *
   * @param isScreened whether the result was seen to do what the text does
   */
  public record Move(List<Change> changes, boolean isScreened) {}

  public void write(WireOut out) throws IOException {
    out.writeBoolean(isInterpreted);
    out.list(
        moves,
        (move, to) -> {
          to.list(move.changes, Change::write);
          to.writeBoolean(move.isScreened);
        });
    out.list(tables, Recording::write);
  }

  public static Prospects read(WireIn in) throws IOException {
    return new Prospects(
        in.readBoolean(),
        in.list(from -> new Move(from.list(Change::read), from.readBoolean())),
        in.list(Recording::read));
  }
}
