package dev.birdie.web.page;

import dev.birdie.convention.Delivery;
import dev.birdie.course.Group;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Settings;
import dev.birdie.engine.Jdk;
import dev.birdie.hunt.Hunt;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What golfers are told of a puzzle. */
public record Brief(
    String name,
    Settings settings,
    StatementHtml statement,
    List<Example> examples,
    int java,
    boolean takesChallenges,
    boolean canBeHunted) {
  private static final int MOST_EXAMPLES = 6;
  private static final int LARGEST_EXAMPLE_BYTES = 4000;

  /** An official case, drawn if its shape allows. */
  public record Example(String input, String answer, Optional<Drawing> drawing) {}

  public static Brief of(Puzzle puzzle, Jdk jdk) {
    List<Example> examples =
        puzzle.cases().stream()
            // An interactor's files are not what an entry reads or prints.
            .filter(each -> each.isIn(Group.OFFICIAL) && !puzzle.has(Role.INTERACTOR))
            .filter(each -> each.input().length + each.expected().length <= LARGEST_EXAMPLE_BYTES)
            .limit(MOST_EXAMPLES)
            .sorted(Comparator.comparingInt(each -> each.input().length))
            .map(
                each ->
                    new Example(
                        each.inputText(),
                        each.expectedText(),
                        Drawing.of(puzzle.settings().shape(), each.inputText())))
            .toList();
    return new Brief(
        puzzle.name(),
        puzzle.settings(),
        StatementHtml.of(puzzle),
        examples,
        jdk.release(),
        takesChallenges(puzzle),
        Hunt.obstacle(puzzle).isEmpty());
  }

  public static boolean takesChallenges(Puzzle puzzle) {
    return puzzle.has(Role.SOLVER) && puzzle.canVaryInputs();
  }

  public String title() {
    return settings.title();
  }

  /** The largest example that is drawn. */
  public Optional<Drawing> cover() {
    return examples.stream().flatMap(each -> each.drawing().stream()).reduce((one, next) -> next);
  }

  /** The ways of taking its input that an entry may declare. */
  public List<Delivery> inputWays() {
    return Stream.of(Delivery.values())
        .filter(way -> settings.routes().declaring(Optional.of(way)).inputs().contains(way))
        .toList();
  }
}
