package dev.birdie.engine;

import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;

/**
 * What came of an entry and an interactor talking to each other.
 *
 * @param interactorEndedFirst whether it ended with no knowledge that the entry had failed
 * @param wasStuck whether each side was last seen waiting for the other
 */
public record Conversation(
    Outcome entry,
    Outcome interactor,
    boolean interactorEndedFirst,
    boolean wasStuck,
    String transcript) {

  /** One of the two programs, and what it is given besides the other's words. */
  public record Speaker(Invocation invocation, Feed feed) {}
}
