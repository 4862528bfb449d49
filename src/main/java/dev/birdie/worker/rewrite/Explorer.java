package dev.birdie.worker.rewrite;

import com.google.common.collect.Lists;
import dev.birdie.source.Edit;
import dev.birdie.source.Tightness;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Prospects;
import dev.birdie.worker.protocol.Prospects.Move;
import dev.birdie.worker.protocol.Recording;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.screen.Screen;
import dev.birdie.worker.screen.Screen.Contender;
import dev.birdie.worker.screen.Screen.Sight;
import dev.birdie.worker.syntax.Code;
import dev.birdie.worker.syntax.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the moves from a text, and keeps those that get through the {@link Screen}. */
public final class Explorer {
  private static final int BATCH = 256;
  private static final int MOST_AT_ONCE = 16;
  private static final int MOST_MOVES = 64;

  /** A change that deletes more than this is past mending. */
  private static final int LARGEST_BREAK = 9;

  private final Code code;
  private final Request.Explore request;
  private final Screen screen;
  private final long deadline;
  private final Random random;
  private final Set<Contender> tried = new HashSet<>();
  private final List<Move> moves = new ArrayList<>();

  private Explorer(Code code, Request.Explore request, Screen screen) {
    this.code = code;
    this.request = request;
    this.screen = screen;
    deadline = System.nanoTime() + request.millis() * 1_000_000L;
    random = new Random(request.seed());
  }

  public static Prospects explore(Javac javac, Code code, Request.Explore request) {
    Screen screen = Screen.of(javac, request).orElse(null);
    if (screen != null) {
      return new Explorer(code, request, screen).explore();
    }
    List<Change> changes =
        request.quest() == Prospects.Quest.STEPS
            ? Catalogue.all(code, request.target())
            : List.of();
    return new Prospects(
        false,
        changes.stream().map(change -> new Move(List.of(change), false)).toList(),
        List.of());
  }

  private Prospects explore() {
    List<Recording> tables = new ArrayList<>();
    switch (request.quest()) {
      case STEPS -> steps();
      case PAIRS -> pairs();
      case IDIOMS ->
          siftInTime(Catalogue.changes(List.of(Catalogue.IDIOMS), code, request.target()));
      case TABLES -> {
        WholeTable.of(code, request, screen.answers()).ifPresent(tables::add);
        screen.tables().forEach(table -> tables.add(placed(table)));
      }
    }
    return new Prospects(true, moves, tables);
  }

  /** Lets a formula take the place of an expression's parentheses too, if it needs none. */
  private Recording placed(Recording table) {
    Edit site = table.frame().edits().get(0);
    Node node =
        code.nodes().stream()
            .filter(
                each ->
                    each.start() == site.start() && each.end() == site.end() && each != code.root())
            .findFirst()
            .map(Node::wrapped)
            .orElse(null);
    if (node == null) {
      return table;
    }
    Tightness place = node.tightness();
    Change old = table.frame();
    Change frame =
        new Change(
            old.rewrite(),
            old.odds(),
            List.of(node.becomes(Recording.HOLE)),
            node.text().length(),
            old.key() + place,
            old.reform());
    return new Recording(frame, table.variables(), table.wide(), table.sort(), place, table.rows());
  }

  private void steps() {
    Lists.partition(Catalogue.all(code, request.target()), BATCH)
        .forEach(batch -> sift(Lists.transform(batch, List::of), true));
    List<Change> blind = mutations();
    blind.removeIf(change -> change.saved() < 0);
    siftInTime(blind);
    List<Change> gains =
        Change.compatible(
            moves.stream()
                .filter(Move::isScreened)
                .map(move -> move.changes().get(0))
                .filter(change -> change.saved() > 0 && change.odds() != Odds.LEAP)
                .sorted(Comparator.comparingInt(change -> -change.saved()))
                .toList(),
            MOST_AT_ONCE);
    sift(IntStream.rangeClosed(2, gains.size()).mapToObj(n -> gains.subList(0, n)).toList(), false);
  }

  private void pairs() {
    if (request.millis() == 0) {
      return;
    }
    List<Change> repairs = mutations();
    Catalogue.all(code, request.target()).stream()
        .filter(change -> change.reform().isEmpty() && change.saved() <= LARGEST_BREAK)
        .forEach(repairs::add);
    List<Change> breaks =
        repairs.stream()
            .filter(change -> change.saved() > 0 && change.saved() <= LARGEST_BREAK)
            .toList();
    long draws = 2L * breaks.size() * repairs.size();
    while (draws > 0 && System.nanoTime() < deadline && moves.isEmpty()) {
      List<List<Change>> batch = new ArrayList<>();
      for (; draws > 0 && batch.size() < BATCH; draws--) {
        // The less that a change breaks, the likelier it is to be mended.
        Change one = breaks.get(random.nextInt(breaks.size()));
        Change other = breaks.get(random.nextInt(breaks.size()));
        Change first = one.saved() < other.saved() ? one : other;
        Change second = repairs.get(random.nextInt(repairs.size()));
        if (first.saved() + second.saved() > 0 && !first.clashesWith(second)) {
          batch.add(List.of(first, second));
        }
      }
      sift(batch, false);
    }
  }

  /** In a random order, since there may be no time for all. */
  private List<Change> mutations() {
    List<Change> changes = Catalogue.changes(List.of(Catalogue.MUTATIONS), code, request.target());
    Collections.shuffle(changes, random);
    return changes;
  }

  private void siftInTime(List<Change> changes) {
    List<Change> gainsFirst = new ArrayList<>(changes);
    gainsFirst.sort(Comparator.comparing(change -> change.saved() <= 0));
    int most = moves.size() + MOST_MOVES;
    for (List<Change> batch : Lists.partition(gainsFirst, BATCH)) {
      sift(Lists.transform(batch, List::of), false);
      if (System.nanoTime() > deadline || moves.size() > most) {
        return;
      }
    }
  }

  /** With {@code isReasoned}, what the screen cannot run is left for javac. */
  private void sift(List<List<Change>> candidates, boolean isReasoned) {
    List<List<Change>> fresh = new ArrayList<>();
    List<Contender> contenders = new ArrayList<>();
    for (List<Change> changes : candidates) {
      Contender contender =
          new Contender(Change.apply(code.text(), changes), changes.get(0).reform());
      if (tried.add(contender)) {
        fresh.add(changes);
        contenders.add(contender);
      }
    }
    List<Sight> sights = contenders.isEmpty() ? List.of() : screen.sift(contenders);
    for (int i = 0; i < sights.size(); i++) {
      if (sights.get(i) == Sight.ALIKE || (isReasoned && sights.get(i) == Sight.UNKNOWN)) {
        moves.add(new Move(fresh.get(i), sights.get(i) == Sight.ALIKE));
      }
    }
  }
}
