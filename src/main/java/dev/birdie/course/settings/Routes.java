package dev.birdie.course.settings;

import dev.birdie.convention.Delivery;
import dev.birdie.source.Form;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * The forms that an entry may have, and the ways that it may be given its input. Contest rules mean
 * a program on stdin, unless the puzzle or the entry says otherwise.
 */
public record Routes(
    Rules rules, Optional<Set<Form>> statedForms, Optional<Set<Delivery>> statedInputs) {
  /** For a puzzle's own reference, since its restrictions are for golfers. */
  public static final Routes ALL = of(Rules.GOLF);

  static Routes of(Rules rules) {
    return new Routes(rules, Optional.empty(), Optional.empty());
  }

  /** These, for an entry that declares its way; one that the puzzle rules out stays so. */
  public Routes declaring(Optional<Delivery> input) {
    return new Routes(rules, statedForms, statedInputs.or(() -> input.map(EnumSet::of)));
  }

  public Set<Form> forms() {
    return statedForms.orElseGet(
        () -> needsMain() ? EnumSet.of(Form.PROGRAM) : EnumSet.allOf(Form.class));
  }

  public Set<Delivery> inputs() {
    if (statedInputs.isPresent() || rules == Rules.GOLF) {
      return statedInputs.orElseGet(() -> EnumSet.allOf(Delivery.class));
    }
    return needsMain()
        ? EnumSet.of(Delivery.STDIN)
        : EnumSet.of(Delivery.PARAMETERS, Delivery.STDIN);
  }

  /** Whether only a main method will do, as on a contest's judge. */
  public boolean needsMain() {
    return rules == Rules.CONTEST
        && statedForms
            .map(forms -> forms.equals(EnumSet.of(Form.PROGRAM)))
            .orElseGet(() -> !statedInputs.orElse(Set.of()).contains(Delivery.PARAMETERS));
  }
}
