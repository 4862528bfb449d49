package dev.birdie.judge;

import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import java.util.List;
import java.util.Optional;

/**
 * An entry as javac left it: the ways to run it, or else why there are none.
 *
 * @param text the text that counts, which is known once the form is
 * @param candidates each build under each convention that it could be using, likeliest first
 */
record CompiledEntry(
    EntryText text,
    Optional<Form> form,
    int release,
    Iterable<BoundEntry> candidates,
    Optional<Failure> failure) {

  /** The scorecard of an entry that cannot be run. */
  Scorecard unrun() {
    return new Scorecard(text, form, release, Optional.empty(), List.of(), failure, 0, 0, 0);
  }
}
