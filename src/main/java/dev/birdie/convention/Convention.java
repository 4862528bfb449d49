package dev.birdie.convention;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.Arrays;
import java.util.Optional;

/** How an entry takes its input and gives its answer. */
public record Convention(
    Call call,
    Delivery delivery,
    Newline newline,
    Optional<Alphabet> alphabet,
    Extraction extraction) {
  public Convention(Call call, Delivery delivery, Newline newline, Optional<Alphabet> alphabet) {
    this(call, delivery, newline, alphabet, Extraction.WHOLE);
  }

  public Form form() {
    return call.entryPoint().form();
  }

  /** An input in the entry's own alphabet. */
  public String asGiven(byte[] input) {
    return new String(alphabet.map(own -> own.translate(input)).orElse(input), UTF_8);
  }

  public Feed feed(byte[] input) {
    byte[] given = alphabet.isPresent() ? alphabet.get().translate(input) : input;
    boolean drop =
        newline == Newline.DROPPED && given.length > 0 && given[given.length - 1] == '\n';
    return delivery.feed(drop ? Arrays.copyOf(given, given.length - 1) : given);
  }

  /** Whether a run on one case came back to its caller, as a program always does. */
  public boolean hasReturned(Outcome outcome) {
    return form() == Form.PROGRAM || !outcome.returns().isEmpty();
  }

  /** What the entry said in a run on one case. */
  public byte[] answerIn(Outcome outcome) {
    if (call.answerAt() != Call.PRINTED) {
      return outcome.returns().isEmpty() ? new byte[0] : outcome.returns().get(0).value();
    }
    // What a function's threads print after it has returned is no part of its answer.
    return extraction.from(
        form() == Form.PROGRAM ? outcome.stdout() : outcome.ofEachCall(1).get(0).stdout());
  }
}
