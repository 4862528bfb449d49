package dev.birdie.worker.rewrite;

import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.syntax.Code;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Collects one rewrite's changes, and drops those that would not pay. */
record Offers(String rewrite, Code code, Target target, List<Change> changes) {
  /** How much of the text around an edit tells it from others like it. */
  private static final int CONTEXT = 6;

  /** How much a leap may cost, and a change that is only there to mend another. */
  private static final int LONGEST_LEAP = 24;

  private static final int DEAREST_REPAIR = 2;

  void safe(Edit... edits) {
    offer(Odds.SAFE, List.of(edits));
  }

  void gamble(Edit... edits) {
    offer(Odds.GAMBLE, List.of(edits));
  }

  /** Offers a change that saves at least a byte, or a sideways one that costs none. */
  void offer(Odds odds, List<Edit> edits) {
    add(
        odds,
        edits,
        odds == Odds.LEAP ? -LONGEST_LEAP : odds == Odds.SIDEWAYS ? 0 : 1,
        Optional.empty());
  }

  void leap(Edit... edits) {
    offer(Odds.LEAP, List.of(edits));
  }

  /** Offers a leap to another form or convention, with parameters of these types. */
  void reform(List<String> types, List<Edit> edits) {
    if (target.mayReform()) {
      add(Odds.LEAP, edits, -LONGEST_LEAP, Optional.of(types));
    }
  }

  /** Offers a change that has no reason to be right, for the screen to try. */
  void blind(Edit... edits) {
    add(Odds.GAMBLE, List.of(edits), -DEAREST_REPAIR, Optional.empty());
  }

  /** Offers a safe change that is worth making even for no gain; nothing may undo it. */
  void enabling(List<Edit> edits) {
    add(Odds.SAFE, edits, 0, Optional.empty());
  }

  private void add(Odds odds, List<Edit> unsorted, int leastSaving, Optional<List<String>> reform) {
    List<Edit> edits = new ArrayList<>(unsorted);
    edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
    for (int i = 1; i < edits.size(); i++) {
      if (edits.get(i).start() < edits.get(i - 1).end()) {
        return;
      }
    }
    String text = code.text();
    StringBuilder key = new StringBuilder(rewrite);
    int saved = 0;
    boolean alters = false;
    // Each run of edits is measured with a token on either side, which may need a space.
    for (int from = 0, to = 1; from < edits.size(); from = to++) {
      while (to < edits.size() && reachBack(edits.get(to)) < reachOn(edits.get(to - 1))) {
        to++;
      }
      int start = reachBack(edits.get(from));
      int end = reachOn(edits.get(to - 1));
      String before = text.substring(start, end);
      String after = Edit.apply(text, start, end, edits.subList(from, to));
      saved += target.size(before) - target.size(after);
      alters |= !before.equals(after);
      key.append(text, Math.max(0, start - CONTEXT), Math.min(text.length(), end + CONTEXT));
      key.append('\n').append(after);
    }
    reform.ifPresent(key::append);
    if (alters && saved >= leastSaving) {
      changes.add(new Change(rewrite, odds, edits, saved, key.toString(), reform));
    }
  }

  private int reachBack(Edit edit) {
    return Math.min(edit.start(), code.tokenBefore(edit.start()).start());
  }

  private int reachOn(Edit edit) {
    return Math.max(edit.end(), code.tokenAfter(edit.end()).end());
  }
}
