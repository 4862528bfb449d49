package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.hunt.Mutants.Mutant;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.NumberPuzzles;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.source.EntryText;
import dev.birdie.source.Lexer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Submits wrong entries under many names, and prints the figures that docs/performance.md reports.
 */
@Tag("soak")
class SubmitStudyTest {
  private static final Path MUTATED = Path.of("src/test/resources/dev/birdie/hunt");
  private static final int NAMES = 20;
  private static final int TRIES = 10_000;

  @TempDir Path courses;
  private final Multiset<String> counts = TreeMultiset.create();
  private final List<String> storedThoughRefuted = new ArrayList<>();

  @Test
  void noPlausibleEntryThatAHuntRefutesIsStored() throws IOException {
    List<String> blocks = List.of(Files.readString(MUTATED.resolve("plausible.txt")).split("\n\n"));
    for (String block : blocks.subList(1, blocks.size())) {
      List<String> lines = block.lines().toList();
      String[] head = lines.get(0).split(" \\| ");
      Path course = courses.resolve(head[0]);
      List<String> inputs = Stream.of(head[2].split(" ")).map(number -> number + "\n").toList();
      Judge unanswered = NumberPuzzles.of(course, "", Long.parseLong(head[1]), lines.get(1));
      String[] cases =
          unanswered.answer(inputs, Integer::toString).stream()
              .flatMap(each -> Stream.of(each.inputText(), each.expectedText()))
              .toArray(String[]::new);
      Judge judge = NumberPuzzles.of(course, "", Long.parseLong(head[1]), lines.get(1), cases);
      assertThat(judge.judgeThoroughly(Entry.of(lines.get(1))).failure()).isEmpty();
      for (String source : lines.subList(2, lines.size())) {
        study(course, judge, source, Entry.of(source), "n");
      }
    }
    conclude(30);
  }

  @Test
  void noMutantThatAHuntRefutesIsStored() throws IOException {
    List<String> equivalent = Files.readAllLines(MUTATED.resolve("equivalent.txt"));
    try (Stream<Path> files = Files.walk(MUTATED)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).sorted().toList()) {
        String subject = MUTATED.relativize(file).toString();
        Path course = courses.resolve(subject);
        Judge judge = Hunts.officialOnly(file.getParent().getFileName().toString(), course);
        Entry original = Entry.read(file);
        assertThat(judge.judgeThoroughly(original).failure()).isEmpty();
        String method = Lexer.tokens(original.text().text()).get(1).text();
        for (Mutant mutant : Mutants.of(original.text().text())) {
          String name = subject + " " + mutant.change();
          if (!equivalent.contains(name)) {
            study(
                course,
                judge,
                name,
                new Entry(EntryText.of(mutant.source()), original.declarations()),
                method);
          }
        }
      }
    }
    conclude(600);
  }

  private void study(Path course, Judge judge, String label, Entry entry, String name) {
    Scorecard onStored = judge.examine(entry, Sampling.STORED_ONLY, List.of());
    if (onStored.entry().isEmpty()) {
      return;
    }
    counts.add("wrong entries");
    JudgedEntries entries = new JudgedEntries(Fixtures.WORKSPACE, Course.at(course), judge);
    int stored = 0;
    int quick = 0;
    // No name can help an entry past a stored case.
    for (int i = 0; i < (onStored.passes() ? NAMES : 1); i++) {
      String source = entry.text().text().replaceAll("\\b" + name + "\\b", name + "_" + i);
      Entry renamed = new Entry(EntryText.of(source), entry.declarations());
      // Submit would also spend seconds on a smaller example of each failure.
      Scorecard card = judge.examineThoroughly(renamed, List.of());
      stored +=
          card.passes()
                  && entries
                      .submit(new Golfer("renamed"), renamed, Instant.now())
                      .stored()
                      .isPresent()
              ? 1
              : 0;
      quick += card.passed() >= onStored.total() + card.generated() ? 1 : 0;
    }
    counts.add("that pass the stored cases", onStored.passes() ? 1 : 0);
    counts.add("that pass the generated cases under some name", Math.min(1, quick));
    counts.add("that are stored under some name", Math.min(1, stored));
    System.out.println(counts.count("wrong entries") + " " + label);
    if (stored > 0) {
      boolean refuted =
          new Hunt(judge, onStored.entry().get())
              .run(Hunts.UNHURRIED, TRIES, 1, step -> {})
              .counterexample()
              .isPresent();
      System.out.println(
          label + ": stored " + stored + " times, and " + (refuted ? "refuted" : "not refuted"));
      if (refuted) {
        storedThoughRefuted.add(label);
      }
    }
  }

  private void conclude(int atLeast) {
    System.out.println(counts);
    assertThat(counts.count("wrong entries")).isAtLeast(atLeast);
    assertThat(storedThoughRefuted).isEmpty();
  }
}
