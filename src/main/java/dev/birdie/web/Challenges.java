package dev.birdie.web;

import dev.birdie.course.CaseWriter;
import dev.birdie.course.Group;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.files.TextFile;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.source.BadInputException;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.page.Brief;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.ForbiddenResponse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Tries a golfer's input on another's entry. All that comes back is hit or miss: the entry's output
 * could quote its source, and an input is never compared with the stored ones, which may be secret.
 */
record Challenges(Accounts accounts) {
  static final int MAX_INPUT_BYTES = 16 << 10;
  static final int MAX_HITS_BY_ONE_GOLFER = 10;
  private static final int MAX_ANSWER_BYTES = 64 << 10;
  private static final int MAX_FOUND_CASES = 200;

  /** The label of the case that a hit added, and the outcome in words. */
  record Decision(Optional<String> found, String message) {}

  Decision decide(LivePuzzle puzzle, Golfer challenger, StoredEntry target, String input) {
    Judge judge = puzzle.judge();
    requireRoom(judge.puzzle(), challenger);
    TestCase challenge = caseOf(judge, input);
    if (!readsBack(challenge.input()) || !readsBack(challenge.expected())) {
      throw new BadRequestResponse(
          "A case's file cannot hold this input or its answer exactly."
              + " Leave out NUL, CR and byte order marks.");
    }
    Entry entry = Entry.of(target);
    String whose = target.golfer().name() + "'s entry";
    // Not the secret cases, whose time would show in the reply.
    Sampling sampling = judge.sampling(entry).thorough().withoutSecrets();
    // With the other cases, since the entry may pass them all under another convention.
    if (judge.examine(entry, sampling, List.of(challenge)).passes()) {
      return new Decision(Optional.empty(), whose + " gets this input right.");
    }
    if (!judge.examine(entry, sampling, List.of()).passes()) {
      throw new ConflictResponse(whose + " already fails without your input.");
    }
    List<String> saved = new ArrayList<>();
    if (!puzzle.amend(judge, () -> saved.add(save(judge.puzzle(), challenger, challenge)))) {
      throw new ConflictResponse("The puzzle's cases changed meanwhile. Try again.");
    }
    puzzle.look();
    return new Decision(
        Optional.of(saved.get(0)),
        whose + " fails on this input, which is now the case " + saved.get(0) + ".");
  }

  private void requireRoom(Puzzle puzzle, Golfer challenger) {
    if (accounts.hits(puzzle.name(), challenger) >= MAX_HITS_BY_ONE_GOLFER) {
      throw new ForbiddenResponse("You have added as many cases to this puzzle as a golfer may.");
    }
    if (puzzle.cases().stream().filter(each -> each.isIn(Group.FOUND)).count() >= MAX_FOUND_CASES) {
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
  private static boolean readsBack(byte[] text) {
    try {
      return Arrays.equals(text, TextFile.normalise(text.clone(), "The case"));
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  private String save(Puzzle puzzle, Golfer challenger, TestCase hit) {
    String label = CaseWriter.saveFound(puzzle, hit);
    accounts.recordHit(puzzle.name(), challenger, label);
    return label;
  }
}
