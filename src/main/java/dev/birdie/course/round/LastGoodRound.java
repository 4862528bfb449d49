package dev.birdie.course.round;

import dev.birdie.course.Course;
import dev.birdie.course.settings.Round;
import dev.birdie.source.BadInputException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/** Lets a round go on while its {@code course.toml} cannot be read. */
public final class LastGoodRound implements Supplier<Round> {
  private final Course course;
  private Round good;
  private boolean hadEnded;
  private Optional<String> fault = Optional.empty();

  /** Throws if the file is broken already. */
  public LastGoodRound(Course course) {
    this.course = course;
    good = course.round();
    hadEnded = good.hasEnded(Instant.now());
  }

  /**
   * The host may have been moving the end, so it does not come, and open the entries, meanwhile.
   */
  @Override
  public synchronized Round get() {
    try {
      good = course.round();
      hadEnded = good.hasEnded(Instant.now());
      fault = Optional.empty();
      return good;
    } catch (BadInputException broken) {
      fault =
          Optional.of(
              broken.getMessage()
                  + " Until then the last good settings hold, but the round does not end.");
      return hadEnded || !good.hasEnded(Instant.now())
          ? good
          : new Round(good.title(), good.start(), Optional.empty(), false);
    }
  }

  /** What is wrong with the file now, if anything is. */
  public synchronized Optional<String> fault() {
    get();
    return fault;
  }
}
