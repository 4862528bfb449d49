package dev.birdie.web.host;

import dev.birdie.source.Spelling;
import dev.birdie.source.UsageException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Something that a host can do; its operands are a command's words, or a form's fields. */
public enum HostAction {
  ANNOUNCE("Show a line on every page.", "text"),
  RETRACT("Take an announcement down.", "number"),
  UNDO("Delete the case that a challenge added.", "puzzle", "case"),
  REMOVE_ENTRY("Unrank and hide an entry.", "puzzle", "entry"),
  RESTORE_ENTRY("Put it back.", "puzzle", "entry"),
  BAN("Bar a golfer, and unrank their entries.", "golfer"),
  UNBAN("Lift the ban.", "golfer"),
  RENAME("Rename a golfer.", "golfer", "name"),
  REMOVE_GOLFER("Delete an account, and set its entries aside.", "golfer"),
  RESET("Make a link that sets a new password.", "golfer"),
  INVITE("Change the invitation code.", "code"),
  OPEN("Let anyone sign up."),
  DRAFT("Keep a puzzle from golfers.", "puzzle"),
  PUBLISH("Show a draft to golfers.", "puzzle"),
  RERANK("Judge a finished puzzle again, for a new result.", "puzzle"),
  GRANT("Let a golfer use the host's page.", "golfer"),
  DISMISS("Take that right away.", "golfer");

  private final String summary;
  private final List<String> operands;

  HostAction(String summary, String... operands) {
    this.summary = summary;
    this.operands = List.of(operands);
  }

  public static HostAction named(String word) {
    List<String> words = Stream.of(values()).map(HostAction::toString).toList();
    if (!words.contains(word)) {
      throw new UsageException("A host cannot \"" + word + "\". " + Spelling.advice(word, words));
    }
    return values()[words.indexOf(word)];
  }

  public String summary() {
    return summary;
  }

  public List<String> operands() {
    return operands;
  }

  /** As it is typed. */
  public String usage() {
    return this + operands.stream().map(name -> " <" + name + ">").collect(Collectors.joining());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
