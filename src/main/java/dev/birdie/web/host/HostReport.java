package dev.birdie.web.host;

import com.google.common.base.Ascii;
import dev.birdie.course.CaseWriter;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.Announcements;
import dev.birdie.course.round.Announcements.Announcement;
import dev.birdie.course.round.Bans;
import dev.birdie.course.round.Finds;
import dev.birdie.course.round.Finds.Find;
import dev.birdie.files.NaturalOrder;
import dev.birdie.rank.Moderator;
import dev.birdie.source.BadInputException;
import dev.birdie.web.account.Accounts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The state of a round, as its host sees it.
 *
 * @param broken what needs mending; it may name secret cases
 */
public record HostReport(
    List<String> broken,
    List<PuzzleRow> puzzles,
    List<ChallengeRow> challenges,
    List<Announcement> announcements,
    List<GolferRow> golfers,
    Optional<String> invitation) {
  /** A puzzle, and the entries that are removed from it. */
  public record PuzzleRow(String puzzle, boolean draft, List<String> removed) {}

  /**
   * A case that a server added.
   *
   * @param by empty for the server's own hunt
   * @param against empty, like the time, for a challenge that only schema 1 of the accounts knows
   */
  public record ChallengeRow(
      String puzzle,
      String label,
      Optional<String> by,
      Optional<String> against,
      Optional<Instant> time,
      boolean undone,
      String input) {}

  /** Someone with an account or an entry. */
  public record GolferRow(String golfer, boolean host, boolean banned) {}

  private static final int INPUT_CHARS = 200;

  /** A part that cannot be read is left empty, and joins what is {@code broken}. */
  public static HostReport of(HostDesk desk, List<String> broken, Optional<String> invitation) {
    Course course = desk.course();
    List<String> faults = new ArrayList<>(broken);
    List<PuzzleRow> puzzles = new ArrayList<>();
    List<ChallengeRow> challenges = new ArrayList<>();
    List<Accounts.Hit> hits = desk.accounts().hits();
    for (String name : course.puzzleNames()) {
      puzzles.add(
          new PuzzleRow(
              name,
              course.isDraft(name),
              orFault(() -> new Moderator(course).removed(name), faults)));
      challenges.addAll(orFault(() -> challenges(course, name, hits), faults));
    }
    challenges.sort(
        Comparator.comparing((ChallengeRow row) -> row.time.orElse(Instant.EPOCH)).reversed());
    return new HostReport(
        faults,
        puzzles,
        challenges,
        orFault(new Announcements(course)::all, faults),
        orFault(() -> golfers(desk), faults),
        invitation);
  }

  private static List<ChallengeRow> challenges(
      Course course, String puzzle, List<Accounts.Hit> hits) {
    Map<String, Optional<String>> challengers = new LinkedHashMap<>();
    for (Accounts.Hit hit : hits) {
      if (hit.puzzle().equals(puzzle)) {
        challengers.put(hit.found(), Optional.of(hit.golfer()));
      }
    }
    Map<String, Find> finds = new HashMap<>();
    for (Find find : new Finds(course, puzzle).all()) {
      challengers.put(find.label(), find.by());
      finds.put(find.label(), find);
    }
    List<ChallengeRow> rows = new ArrayList<>();
    challengers.forEach(
        (label, by) -> {
          Optional<Find> find = Optional.ofNullable(finds.get(label));
          Optional<String> input =
              CaseWriter.foundInput(course, puzzle, label)
                  .map(text -> Ascii.truncate(text.stripTrailing(), INPUT_CHARS, "…"));
          rows.add(
              new ChallengeRow(
                  puzzle,
                  label,
                  by,
                  find.map(Find::against),
                  find.map(Find::time),
                  input.isEmpty(),
                  input.orElse("")));
        });
    return rows;
  }

  private static List<GolferRow> golfers(HostDesk desk) {
    List<Golfer> hosts = desk.accounts().hosts();
    Bans.Banned banned = new Bans(desk.course()).all();
    return desk.golfers().stream()
        .sorted(Comparator.comparing(each -> Golfer.fold(each.name()), NaturalOrder.INSTANCE))
        .map(each -> new GolferRow(each.name(), hosts.contains(each), banned.has(each)))
        .toList();
  }

  private static <T> List<T> orFault(Supplier<List<T>> part, List<String> faults) {
    try {
      return part.get();
    } catch (BadInputException broken) {
      String message = String.valueOf(broken.getMessage());
      if (faults.stream().noneMatch(known -> known.endsWith(message))) {
        faults.add(message);
      }
      return List.of();
    }
  }
}
