package dev.birdie.web.host;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.Announcements;
import dev.birdie.course.round.Bans;
import dev.birdie.course.round.Finds;
import dev.birdie.course.round.Ledger;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.Moderator;
import dev.birdie.source.UsageException;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Credentials;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Carries out a host's actions on a course and its accounts. A server that is running follows.
 *
 * @param address where golfers find the server, for a link
 * @param reranker runs {@link JudgedEntries#rerank} on a puzzle, and waits for it
 */
public record HostDesk(
    Course course, Accounts accounts, String address, Consumer<String> reranker) {
  private static final int LONGEST_CODE = 200;

  /** What was done, and a link to pass on if it made one. */
  public record Done(String message, Optional<String> link) {
    Done(String message) {
      this(message, Optional.empty());
    }
  }

  /** Throws a {@link UsageException} if the operands do not suit. */
  public Done run(HostAction action, List<String> operands) {
    if (operands.size() != action.operands().size()) {
      throw new UsageException(
          "Use `birdie host " + action.usage() + "`, with quotes around anything that has spaces.");
    }
    String first = Iterables.getFirst(operands, "");
    String last = Iterables.getLast(operands, "");
    return switch (action) {
      case ANNOUNCE ->
          new Done(
              "Announcement "
                  + new Announcements(course).add(first).number()
                  + " is on every page.");
      case RETRACT -> retract(first);
      case UNDO -> undo(first, last);
      case REMOVE_ENTRY, RESTORE_ENTRY ->
          setRemoved(first, last, action == HostAction.REMOVE_ENTRY);
      case BAN, UNBAN -> setBanned(golfer(first), action == HostAction.BAN);
      // Locked, or a server could store an entry after the files have moved and before the account
      // has.
      case RENAME -> Ledger.locked(course, () -> rename(golfer(first), Golfer.parse(last)));
      case REMOVE_GOLFER -> Ledger.locked(course, () -> remove(golfer(first)));
      case RESET -> reset(golfer(first), "");
      case INVITE -> invite(first.strip());
      case OPEN -> open();
      case DRAFT, PUBLISH -> setDraft(first, action == HostAction.DRAFT);
      case RERANK -> rerank(first);
      case GRANT -> grant(first);
      case DISMISS -> dismiss(golfer(first));
    };
  }

  /** Everyone with an account or an entry. */
  Set<Golfer> golfers() {
    return Sets.union(Set.copyOf(accounts.all()), new Moderator(course).golfers());
  }

  private Golfer golfer(String typed) {
    return Golfer.among(golfers(), typed)
        .orElseThrow(
            () ->
                new UsageException(
                    "There is no golfer called "
                        + typed
                        + ". Check the name in the list of golfers."));
  }

  private Done retract(String number) {
    new Announcements(course).retract(number);
    return new Done("The announcement is taken down.");
  }

  private Done undo(String puzzle, String label) {
    new Finds(course, puzzle).undo(label);
    return new Done(
        "The case "
            + label
            + " is deleted"
            + (course.isOver()
                ? ". The round's result stands until you rerank " + puzzle + "."
                : ", and " + puzzle + " is ranked without it."));
  }

  private Done setRemoved(String puzzle, String entry, boolean isRemoved) {
    new Moderator(course).setRemoved(puzzle, entry, isRemoved);
    return new Done(
        entry + (isRemoved ? " is unranked, and hidden from other golfers." : " is back."));
  }

  private Done setBanned(Golfer golfer, boolean isBanned) {
    if (isBanned && accounts.hosts().stream().anyMatch(host -> host.answersTo(golfer.name()))) {
      throw new UsageException(golfer.name() + " is a host. Take that right away first.");
    }
    if (!isBanned && !isBanned(golfer)) {
      throw new UsageException(
          golfer.name() + " is not banned. Check the name in the list of golfers.");
    }
    new Bans(course).set(golfer, isBanned);
    return new Done(
        golfer.name()
            + (isBanned ? " is banned, and their entries are unranked." : " may play again."));
  }

  private Done rename(Golfer golfer, Golfer renamed) {
    accounts.requireFree(renamed, golfer);
    new Moderator(course).rename(golfer, renamed);
    accounts.rename(golfer, renamed);
    return new Done(golfer.name() + " is now " + renamed.name() + ".");
  }

  private Done remove(Golfer golfer) {
    // The entries first: while there is an account, nobody else can take the name.
    Path attic = new Moderator(course).remove(golfer);
    accounts.delete(golfer);
    return new Done(
        golfer.name()
            + " is removed."
            + (Files.exists(attic)
                ? " Their entries are in " + course.root().relativize(attic) + "."
                : ""));
  }

  private Done reset(Golfer golfer, String opening) {
    accounts.enrol(golfer);
    String key = accounts.credentials().issue(Credentials.Credential.RESET, golfer);
    return new Done(
        opening
            + "This link lets "
            + golfer.name()
            + " choose a password, once, within "
            + Credentials.Credential.RESET.life().toDays()
            + " days.",
        Optional.of(address + "/reset?key=" + key));
  }

  private Done invite(String code) {
    if (code.isEmpty() || code.length() > LONGEST_CODE) {
      throw new UsageException("An invitation code takes 1 to " + LONGEST_CODE + " characters.");
    }
    accounts.settings().invite(Optional.of(code));
    return new Done("Signing up now takes the new code.");
  }

  private Done open() {
    accounts.settings().invite(Optional.empty());
    return new Done("Anyone may sign up now.");
  }

  private Done setDraft(String puzzle, boolean isDraft) {
    course.setDraft(puzzle, isDraft);
    return new Done(
        puzzle + (isDraft ? " is a draft, which golfers do not see." : " is published."));
  }

  private Done rerank(String puzzle) {
    course.puzzle(puzzle).cases();
    if (!course.isOver()) {
      throw new UsageException(
          "The round has not ended, so "
              + puzzle
              + " has no result yet. Its ranking follows its files.");
    }
    reranker.accept(puzzle);
    return new Done(
        "The result of "
            + puzzle
            + " is recorded anew, from its entries and cases as they are now.");
  }

  private Done grant(String typed) {
    Golfer golfer = Golfer.among(golfers(), typed).orElseGet(() -> Golfer.parse(typed));
    if (isBanned(golfer)) {
      throw new UsageException(golfer.name() + " is banned. Lift the ban first.");
    }
    boolean isNew = accounts.named(golfer.name()).isEmpty();
    accounts.enrol(golfer);
    accounts.setHost(golfer, true);
    String granted = golfer.name() + " may use the host's page, at " + address + "/host.";
    return isNew ? reset(golfer, granted + " ") : new Done(granted);
  }

  private Done dismiss(Golfer golfer) {
    if (!accounts.isHost(golfer)) {
      throw new UsageException(
          golfer.name() + " is not a host. Check the name in the list of golfers.");
    }
    accounts.setHost(golfer, false);
    return new Done(golfer.name() + " is no longer a host.");
  }

  private boolean isBanned(Golfer golfer) {
    return new Bans(course).all().has(golfer);
  }
}
