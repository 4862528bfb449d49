package dev.birdie.trim;

import com.google.common.base.Utf8;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The texts that the search has passed through, from the original on, and the way back. */
final class Trail {
  /** A text, and the changes that led to it. */
  record Stop(String text, List<Change> changes) {}

  private final List<Stop> stops = new ArrayList<>();
  private final Consumer<Event> listener;

  Trail(String original, Consumer<Event> listener) {
    this.listener = listener;
    stops.add(new Stop(original, List.of()));
  }

  static String apply(String text, List<Change> changes) {
    return Edit.apply(text, changes.stream().flatMap(change -> change.edits().stream()).toList());
  }

  static int bytes(String text) {
    return Utf8.encodedLength(text);
  }

  String last() {
    return stops.get(stops.size() - 1).text;
  }

  /** The first text of the least size, so without the sideways steps that led nowhere. */
  String best() {
    return Collections.min(stops, Comparator.comparingInt(stop -> bytes(stop.text))).text;
  }

  int stepsSinceGain() {
    int size = bytes(last());
    return (int) Lists.reverse(stops).stream().takeWhile(stop -> bytes(stop.text) == size).count()
        - 1;
  }

  boolean contains(String text) {
    return stops.stream().anyMatch(stop -> stop.text.equals(text));
  }

  void squeeze(String squeezed) {
    int saved = bytes(last()) - bytes(squeezed);
    stops.add(new Stop(squeezed, List.of()));
    listener.accept(new Event.Step("whitespace and comments", 1, saved, bytes(squeezed)));
  }

  void advance(List<Change> changes) {
    String from = last();
    List<Change> made = new ArrayList<>();
    int size = bytes(from);
    for (List<Change> alike : Multimaps.asMap(Multimaps.index(changes, Change::rewrite)).values()) {
      made.addAll(alike);
      int after = bytes(apply(from, made));
      if (alike.get(0).odds() != Odds.SIDEWAYS || after < size) {
        listener.accept(new Event.Step(alike.get(0).rewrite(), alike.size(), size - after, after));
      }
      size = after;
    }
    stops.add(new Stop(apply(from, changes), changes));
  }

  /** Goes back from a refuted text to a sound one, and returns the changes that spoilt that. */
  List<Change> retreat(String refuted, Predicate<String> isSound, String reason) {
    int sound = 0;
    int unsound = Lists.transform(stops, Stop::text).indexOf(refuted);
    while (unsound - sound > 1) {
      int middle = (sound + unsound) / 2;
      if (isSound.test(stops.get(middle).text)) {
        sound = middle;
      } else {
        unsound = middle;
      }
    }
    List<Change> culprits = stops.get(unsound).changes;
    stops.subList(unsound, stops.size()).clear();
    listener.accept(new Event.Retreat(reason, bytes(last())));
    return culprits;
  }
}
