package dev.birdie.trim;

import com.google.common.collect.Lists;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.worker.protocol.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A text that the search has come to, and the way there. Two are equal only if they are one. */
final class Variant {
  final String text;
  final int size;
  final List<Change> changes;
  private final @Nullable Variant parent;

  /** This text as it passed the quick check, or else the last one before it that did. */
  private BoundEntry entry;

  private volatile boolean isRefuted;

  Variant(BoundEntry original, int size) {
    this(original.text().text(), size, List.of(), null, original);
  }

  Variant(String text, int size, List<Change> changes, @Nullable Variant parent, BoundEntry like) {
    this.text = text;
    this.size = size;
    this.changes = changes;
    this.parent = parent;
    entry = like;
  }

  Optional<Variant> parent() {
    return Optional.ofNullable(parent);
  }

  synchronized BoundEntry entry() {
    return entry;
  }

  synchronized void passedAs(BoundEntry checked) {
    entry = checked;
  }

  boolean isChecked() {
    return entry().text().text().equals(text);
  }

  /** The parameter types that it is to have, if its convention may differ from its parent's. */
  Optional<List<String>> reform() {
    return changes.stream().findFirst().flatMap(Change::reform);
  }

  /** From the original to this. */
  List<Variant> path() {
    List<Variant> path = new ArrayList<>();
    for (Variant step = this; step != null; step = step.parent) {
      path.add(step);
    }
    return Lists.reverse(path);
  }

  void refute() {
    isRefuted = true;
  }

  /** Whether nothing on the way here has been refuted. */
  boolean stands() {
    Variant step = this;
    while (step != null && !step.isRefuted) {
      step = step.parent;
    }
    return step == null;
  }
}
