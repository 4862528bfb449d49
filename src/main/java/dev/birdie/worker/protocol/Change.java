package dev.birdie.worker.protocol;

import dev.birdie.source.Edit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Edits that stand or fall together.
 *
 * @param key the same for the same change after edits elsewhere
 * @param reform the parameter types of the result, if its form or convention may be another
 */
public record Change(
    String rewrite,
    Odds odds,
    List<Edit> edits,
    int saved,
    String key,
    Optional<List<String>> reform) {
  /** A later stage of rewrites packs code in ways that would hide it from an earlier. */
  public static final int STAGES = 6;

  /** What to expect of a change. */
  public enum Odds {
    /** It keeps the meaning of ordinary code. */
    SAFE,
    /** It changes the meaning, perhaps only for inputs that the puzzle does not have. */
    GAMBLE,
    /** It saves nothing, but may open the way for another. */
    SIDEWAYS,
    /** It starts another line of attack, and may cost bytes at first. */
    LEAP
  }

  /** The text after all these changes, which must not clash. */
  public static String apply(String text, List<Change> changes) {
    return Edit.apply(text, changes.stream().flatMap(change -> change.edits.stream()).toList());
  }

  /** Each of these that clashes with none that is chosen before it. */
  public static List<Change> compatible(List<Change> changes, int most) {
    List<Change> chosen = new ArrayList<>();
    for (Change change : changes) {
      if (chosen.size() < most && chosen.stream().noneMatch(change::clashesWith)) {
        chosen.add(change);
      }
    }
    return chosen;
  }

  /** Whether the two cannot be made together. */
  public boolean clashesWith(Change other) {
    for (Edit own : edits) {
      for (Edit theirs : other.edits) {
        boolean insertion = own.start() == own.end() || theirs.start() == theirs.end();
        int overlap = Math.min(own.end(), theirs.end()) - Math.max(own.start(), theirs.start());
        if (overlap > 0 || (overlap == 0 && insertion)) {
          return true;
        }
      }
    }
    return false;
  }

  public void write(WireOut out) throws IOException {
    out.text(rewrite);
    out.constant(odds);
    out.list(
        edits,
        (edit, to) -> {
          to.writeInt(edit.start());
          to.writeInt(edit.end());
          to.text(edit.text());
        });
    out.writeInt(saved);
    out.text(key);
    out.list(reform.stream().toList(), (types, to) -> to.texts(types));
  }

  public static Change read(WireIn in) throws IOException {
    return new Change(
        in.text(),
        in.constant(Odds.values()),
        in.list(from -> new Edit(from.readInt(), from.readInt(), from.text())),
        in.readInt(),
        in.text(),
        in.list(WireIn::texts).stream().findFirst());
  }
}
