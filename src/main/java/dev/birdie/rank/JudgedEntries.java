package dev.birdie.rank;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.round.RecordedDates;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Round;
import dev.birdie.files.FileStamp;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.source.UsageException;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One puzzle's stored entries, and the verdicts of one judge on them. */
public final class JudgedEntries {
  private final Workspace workspace;
  private final Course course;
  private final Judge judge;
  private final String puzzle;
  private final Entries entries;
  private final CachedVerdicts verdicts;

  /**
   * The verdict on a submitted entry, and where it is stored if it passed.
   *
   * @param isRepeat whether its golfer had stored it before
   * @param board the ranking that followed, once it is known
   */
  public record Submission(
      Scorecard scorecard,
      Optional<StoredEntry> stored,
      Optional<Exclusion> exclusion,
      boolean isRepeat,
      Optional<Leaderboard> board) {
    public Optional<JudgedEntry> judged() {
      return stored.map(entry -> new JudgedEntry(entry, ShortScorecard.of(scorecard), exclusion));
    }

    public Submission showing(Scorecard other) {
      return new Submission(other, stored, exclusion, isRepeat, board);
    }

    /** Asks for the ranking only if the entry was stored. */
    public Submission ranked(Supplier<Optional<Leaderboard>> ranking) {
      return new Submission(
          scorecard, stored, exclusion, isRepeat, stored.flatMap(entry -> ranking.get()));
    }

    /** The golfer's place, which an earlier entry may hold. */
    public Optional<Standing> standing() {
      return stored.flatMap(entry -> board.flatMap(ranks -> ranks.standingOf(entry.golfer())));
    }
  }

  public JudgedEntries(Workspace workspace, Course course, Judge judge) {
    this.workspace = workspace;
    this.course = course;
    this.judge = judge;
    puzzle = judge.puzzle().name();
    entries = course.entries(puzzle);
    verdicts = new CachedVerdicts(workspace, judge);
  }

  /** Every stored entry as it is ranked: by the round's recorded result, once there is one. */
  public List<JudgedEntry> all(Progress progress) {
    Eligibility rules = Eligibility.of(course, puzzle);
    Optional<RoundResult> result = resultUnder(rules);
    List<StoredEntry> listed = dated(rules);
    Map<Path, FileStamp> files = FileStamp.ofEach(filesOf(listed));
    Consumer<Leaderboard> note = CourseBest.noting(workspace.engine().cache(), entries, files);
    List<StoredEntry> stored = result.map(kept -> kept.entries(listed)).orElse(listed);
    Map<StoredEntry, ShortScorecard> cards = new HashMap<>();
    stored.forEach(
        entry ->
            result.flatMap(kept -> kept.cardOf(entry)).ifPresent(card -> cards.put(entry, card)));
    cards.putAll(
        cardsOf(stored.stream().filter(entry -> !cards.containsKey(entry)).toList(), progress));
    // A rename moves files, and what is recorded of them must not go back to the old name.
    if (files.entrySet().stream().anyMatch(file -> file.getValue().hasLeft(file.getKey()))
        || (files.size() < listed.size() && !listed.equals(dated(rules)))) {
      return all(progress);
    }
    List<JudgedEntry> all = new ArrayList<>();
    for (StoredEntry entry : stored) {
      Optional<Exclusion> exclusion =
          rules
              .exclusionOf(entry)
              .or(
                  () ->
                      result.filter(kept -> kept.lacks(entry)).map(kept -> Exclusion.AFTER_RESULT));
      all.add(new JudgedEntry(entry, requireNonNull(cards.get(entry)), exclusion));
    }
    result.ifPresent(
        kept ->
            kept.record(
                all,
                () ->
                    isJudgeCurrent()
                        && inTime(listed, rules.round())
                            .equals(inTime(dated(rules), rules.round()))));
    note.accept(Leaderboard.of(all));
    return all;
  }

  /**
   * Records the result anew, from this copy as it is now. If that cannot be judged, the old one
   * stands.
   */
  public List<JudgedEntry> rerank(Progress progress) {
    onPresentCases(progress);
    RoundResult.reopen(course, puzzle);
    return all(progress);
  }

  /** Every stored entry on the cases as they are now, whatever the round says of it. */
  List<JudgedEntry> onPresentCases(Progress progress) {
    List<StoredEntry> stored = entries.allUndated();
    Map<StoredEntry, ShortScorecard> cards = cardsOf(stored, progress);
    return stored.stream()
        .map(entry -> new JudgedEntry(entry, requireNonNull(cards.get(entry)), Optional.empty()))
        .toList();
  }

  /** What keeps the result of a round that is over from being final, once it has been ranked. */
  public Optional<String> whyNotFinal() {
    return course.isOver()
        ? resultUnder(Eligibility.of(course, puzzle)).flatMap(RoundResult::whyNotFinal)
        : Optional.empty();
  }

  /**
   * Judges an entry, and stores it only if it passes. It is dated by its arrival, so that time
   * spent in a queue cannot make it late.
   */
  public Submission submit(Golfer golfer, Entry entry, Instant received) {
    // A course that cannot be ranked says so before the wait.
    Eligibility.of(course, puzzle);
    return store(golfer, entry, judge.judgeThoroughly(entry), received);
  }

  /** As {@link #submit}, for an entry that this judge has just given its thorough verdict. */
  public Submission store(Golfer golfer, Entry entry, Scorecard card, Instant received) {
    if (!card.passes()) {
      return new Submission(card, Optional.empty(), Optional.empty(), false, Optional.empty());
    }
    Eligibility rules = Eligibility.of(course, puzzle);
    if (rules.banned().has(golfer)) {
      throw new UsageException("The host has banned " + golfer.name() + ", so nothing was stored.");
    }
    Declarations declared = entry.declarations().withJava(card.release());
    Entry passed = new Entry(card.text(), declared);
    Optional<StoredEntry> earlier = copyOf(golfer, passed, rules);
    StoredEntry stored =
        earlier.orElseGet(() -> entries.submit(golfer, card.text(), declared, received));
    verdicts.remember(passed, card);
    if (earlier.isEmpty() && !rules.round().hasEnded(stored.submitted())) {
      resultUnder(rules)
          .ifPresent(
              result ->
                  result.admit(
                      stored,
                      Optional.of(ShortScorecard.of(card)).filter(any -> isJudgeCurrent())));
    }
    return new Submission(
        card,
        Optional.of(stored),
        rules.exclusionOf(stored),
        earlier.isPresent(),
        Optional.empty());
  }

  /**
   * The golfer's submission of the same text and declarations, unless a new one could rank in its
   * place.
   */
  private Optional<StoredEntry> copyOf(Golfer golfer, Entry entry, Eligibility rules) {
    return entries.submittedBy(golfer).stream()
        .filter(
            each ->
                !rules.exposures().cover(each.submitted())
                    && Entry.ifReadable(each).equals(Optional.of(entry)))
        .findFirst();
  }

  private Optional<RoundResult> resultUnder(Eligibility rules) {
    return rules.exposures().knowAnEnd()
        ? Optional.of(new RoundResult(course, judge.puzzle(), rules))
        : Optional.empty();
  }

  private List<StoredEntry> dated(Eligibility rules) {
    return new RecordedDates(course, puzzle).all(rules.round(), rules.exposures());
  }

  private boolean isJudgeCurrent() {
    return workspace.judge(course, puzzle).fingerprint().equals(judge.fingerprint());
  }

  private Map<StoredEntry, ShortScorecard> cardsOf(List<StoredEntry> stored, Progress progress) {
    Map<StoredEntry, ShortScorecard> cards = new HashMap<>();
    Streams.forEachPair(
        stored.stream(), verdicts.of(filesOf(stored), progress).stream(), cards::put);
    return cards;
  }

  private static List<Path> filesOf(List<StoredEntry> stored) {
    return stored.stream().map(StoredEntry::file).toList();
  }

  private static List<StoredEntry> inTime(List<StoredEntry> stored, Round round) {
    return stored.stream().filter(entry -> !round.hasEnded(entry.submitted())).toList();
  }
}
