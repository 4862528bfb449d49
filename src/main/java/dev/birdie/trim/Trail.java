package dev.birdie.trim;

import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The texts that have passed the quick check, and the account of the way to one. Thread-safe. */
final class Trail {
  private final Target target;
  private final Consumer<Event> listener;
  private final List<Variant> passed = new ArrayList<>();
  private Variant told;

  Trail(BoundEntry original, Target target, Consumer<Event> listener) {
    this.target = target;
    this.listener = listener;
    told = new Variant(original, target.size(original.text().text()));
    passed.add(told);
  }

  Variant after(Variant from, List<Change> changes) {
    return after(from, Change.apply(from.text, changes), changes);
  }

  Variant after(Variant from, String text, List<Change> changes) {
    return new Variant(text, target.size(text), changes, from, from.entry());
  }

  synchronized void add(Variant checked) {
    passed.add(checked);
  }

  synchronized List<Variant> standing() {
    passed.removeIf(each -> !each.stands());
    return List.copyOf(passed);
  }

  /** The first text of the least size, so without the sideways steps that led nowhere. */
  Variant best() {
    return Collections.min(standing(), Comparator.comparingInt(each -> each.size));
  }

  /** Tells the steps to a text, from where its way parts from that of the last one told. */
  synchronized void tell(Variant text) {
    goBack(text.path(), "it takes another line of attack.");
    List<Variant> path = text.path();
    for (Variant next : path.subList(path.indexOf(told) + 1, path.size())) {
      if (next.changes.isEmpty()) {
        listener.accept(
            new Event.Step("whitespace and comments", 1, told.size - next.size, next.size));
      }
      List<Change> made = new ArrayList<>();
      int size = told.size;
      for (List<Change> alike :
          Multimaps.asMap(Multimaps.index(next.changes, Change::rewrite)).values()) {
        made.addAll(alike);
        int after = target.size(Change.apply(told.text, made));
        if (after != size || alike.get(0).odds() == Odds.LEAP) {
          listener.accept(
              new Event.Step(alike.get(0).rewrite(), alike.size(), size - after, after));
        }
        size = after;
      }
      told = next;
    }
  }

  /** Tells that what was told last has been refuted. */
  synchronized void tellRetreat(String reason) {
    goBack(told.path().stream().filter(Variant::stands).toList(), reason);
  }

  private void goBack(List<Variant> path, String reason) {
    Variant fork = Iterables.getLast(told.path().stream().filter(path::contains).toList());
    if (fork != told) {
      told = fork;
      listener.accept(new Event.Retreat(reason, fork.size));
    }
  }

  /** Refutes the first unsound text on the way to one, and so all that came of it; returns it. */
  static Variant refute(Variant wrong, Predicate<Variant> isSound) {
    List<Variant> path = wrong.path();
    int sound = 0;
    int unsound = path.size() - 1;
    while (unsound - sound > 1) {
      int middle = (sound + unsound) / 2;
      if (isSound.test(path.get(middle))) {
        sound = middle;
      } else {
        unsound = middle;
      }
    }
    path.get(unsound).refute();
    return path.get(unsound);
  }
}
