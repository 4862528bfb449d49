package dev.birdie.web;

import dev.birdie.course.CaseWriter;
import dev.birdie.course.Group;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.round.Finds;
import dev.birdie.files.TextFile;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.source.BadInputException;
import dev.birdie.web.account.Account;
import dev.birdie.web.page.Brief;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.ForbiddenResponse;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Tries a golfer's input on another's entry. All that comes back is hit or miss: the entry's output
 * could quote its source, and an input is never compared with the stored ones, which may be secret.
 */
record Challenges(Services services) {
  static final int MAX_INPUT_BYTES = 16 << 10;
  static final int MAX_HITS_BY_ONE_GOLFER = 10;
  private static final int MAX_ANSWER_BYTES = 64 << 10;
  private static final int MAX_FOUND_CASES = 200;

  /** The label of the case that a hit added, and the outcome in words. */
  record Decision(Optional<String> found, String message) {}

  Decision decide(LivePuzzle puzzle, Account challenger, StoredEntry target, String input) {
    Judge judge = puzzle.judge();
    requireRoom(judge.puzzle(), services.golferOf(challenger));
    TestCase challenge = caseOf(judge, input);
    if (!readsBack(challenge)) {
      throw new BadRequestResponse(
          "A case's file cannot hold this input or its answer exactly. Leave out NUL, CR and byte order marks.");
    }
    if (findsOf(judge).wasUndone(challenge)) {
      throw new ForbiddenResponse("The host has ruled this input out. Try another.");
    }
    String whose = target.golfer().name() + "'s entry";
    Entry entry = read(target).orElseThrow(Challenges::changedMeanwhile);
    // With the other cases, since the entry may pass them all under another convention.
    if (passes(judge, entry, List.of(challenge))) {
      return new Decision(Optional.empty(), whose + " gets this input right.");
    }
    if (!passes(judge, entry, List.of())) {
      throw new ConflictResponse(whose + " already fails without your input.");
    }
    if (!save(puzzle, judge, List.of(challenge), Optional.of(challenger), target)) {
      throw changedMeanwhile();
    }
    String label = CaseWriter.labelOf(challenge);

    return new Decision(
        Optional.of(label), whose + " fails on this input, which is now the case " + label + ".");
  }

  private static ConflictResponse changedMeanwhile() {
    return new ConflictResponse("The entry or the puzzle's cases changed meanwhile. Try again.");
  }

  /** Empty if the host has moved it, as by renaming its golfer. */
  private static Optional<Entry> read(StoredEntry target) {
    return Optional.of(target).filter(stored -> Files.exists(stored.file())).map(Entry::of);
  }

  /** Whether the server's own find would count as a challenge. */
  boolean counts(Judge judge, Entry target, List<TestCase> found) {
    return !found.isEmpty()
        && hasRoom(judge.puzzle())
        && found.stream()
            .allMatch(
                each ->
                    each.input().length <= MAX_INPUT_BYTES
                        && each.expected().length <= MAX_ANSWER_BYTES
                        && readsBack(each)
                        && !findsOf(judge).wasUndone(each))
        && !passes(judge, target, found)
        && passes(judge, target, List.of());
  }

  /** Stores a find that {@link #counts}; false if the cases or the entry changed under it. */
  boolean adopt(LivePuzzle puzzle, Judge judge, StoredEntry target, List<TestCase> found) {
    return services.course().isOver() || save(puzzle, judge, found, Optional.empty(), target);
  }

  /** Answers 403 once the round has ended. */
  void requireInPlay() {
    if (services.course().isOver()) {
      throw new ForbiddenResponse("The round has ended, and its ranking is final.");
    }
  }

  /** Not on the secret cases, whose time would show in the reply. */
  private static boolean passes(Judge judge, Entry entry, List<TestCase> extra) {
    return judge.examine(entry, judge.sampling(entry).thorough().withoutSecrets(), extra).passes();
  }

  private static boolean hasRoom(Puzzle puzzle) {
    return puzzle.cases().stream().filter(each -> each.isIn(Group.FOUND)).count() < MAX_FOUND_CASES;
  }

  private Finds findsOf(Judge judge) {
    return new Finds(services.course(), judge.puzzle().name());
  }

  private void requireRoom(Puzzle puzzle, Golfer challenger) {
    long hits =
        services.accounts().hits().stream()
            .filter(
                hit -> hit.puzzle().equals(puzzle.name()) && hit.golfer().equals(challenger.name()))
            .count();
    if (hits >= MAX_HITS_BY_ONE_GOLFER) {
      throw new ForbiddenResponse("You have added as many cases to this puzzle as a golfer may.");
    }
    if (!hasRoom(puzzle)) {
      throw new ForbiddenResponse("This puzzle has no room for more found cases. Tell the host.");
    }
  }

  private static TestCase caseOf(Judge judge, String input) {
    if (!Brief.takesChallenges(judge.puzzle())) {
      throw new ForbiddenResponse(
          "This puzzle takes no challenges: they need a reference, and a way to validate inputs.");
    }
    Optional<String> problem = judge.whyInvalid(input);
    if (problem.isPresent()) {
      throw new BadRequestResponse("The input is not valid: " + problem.get());
    }
    return judge.answerWherePossible(List.of(input), "challenge").stream()
        .filter(answered -> answered.expected().length <= MAX_ANSWER_BYTES)
        .findFirst()
        .orElseThrow(
            () ->
                new BadRequestResponse(
                    "The reference has no answer of up to 64 KiB for this input. Try a smaller one."));
  }

  /** A case that changed on disk would fail right entries, and an unreadable one stop them all. */
  private static boolean readsBack(TestCase found) {
    return readsBack(found.input()) && readsBack(found.expected());
  }

  private static boolean readsBack(byte[] text) {
    try {
      return Arrays.equals(text, TextFile.normalise(text.clone(), "The case"));
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  private boolean save(
      LivePuzzle puzzle,
      Judge judge,
      List<TestCase> hits,
      Optional<Account> by,
      StoredEntry against) {
    return puzzle.amend(
        judge,
        () -> {
          requireInPlay();
          if (Files.notExists(against.file())) {
            return false;
          }
          Optional<Golfer> finder = by.map(services::golferOf);
          by.ifPresent(services.visitors()::unbanned);
          for (TestCase hit : hits) {
            findsOf(judge).add(judge.puzzle(), hit, finder, against.golfer());
            finder.ifPresent(
                golfer ->
                    services
                        .accounts()
                        .recordHit(judge.puzzle().name(), golfer, CaseWriter.labelOf(hit)));
          }
          return true;
        });
  }
}
