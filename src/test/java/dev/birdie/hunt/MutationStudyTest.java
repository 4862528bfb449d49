package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.birdie.hunt.Mutants.Mutant;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints the figures that docs/performance.md reports. */
@Tag("soak")
class MutationStudyTest {
  private static final Path SUBJECTS = Path.of("src/test/resources/dev/birdie/hunt");

  @TempDir Path courses;

  private final Multiset<String> counts = TreeMultiset.create();
  private final List<String> survivors = new ArrayList<>();
  private List<String> equivalent = List.of();

  @Test
  void refutesEveryMutantThatIsNotEquivalent() throws IOException {
    equivalent =
        Files.readAllLines(SUBJECTS.resolve("equivalent.txt")).stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .toList();
    try (Stream<Path> files = Files.walk(SUBJECTS)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).sorted().toList()) {
        study(file);
      }
    }
    System.out.println(counts);
    assertThat(counts.count("compiled")).isAtLeast(100);
    assertThat(survivors).containsExactlyElementsIn(equivalent);
  }

  private void study(Path file) throws IOException {
    String puzzle = file.getParent().getFileName().toString();
    String subject = SUBJECTS.relativize(file).toString();
    Judge shipped = Hunts.impatient(puzzle, courses.resolve("all").resolve(subject));
    Judge official = Hunts.officialOnly(puzzle, courses.resolve("official").resolve(subject));
    Entry original = Entry.read(file);
    assertThat(shipped.judge(original).verdict()).isEqualTo(Verdict.PASS);
    for (Mutant mutant : Mutants.of(original.text().text())) {
      Entry entry = new Entry(EntryText.of(mutant.source()), original.declarations());
      study(subject + " " + mutant.change(), entry, shipped, official);
    }
  }

  private void study(String name, Entry entry, Judge shipped, Judge official) {
    Scorecard first = official.examine(entry, Sampling.STORED_ONLY, List.of());
    if (first.entry().isEmpty()) {
      return;
    }
    counts.add("compiled");
    if (!first.passes()) {
      counts.add("fail an official case");
      return;
    }
    List<String> marks = new ArrayList<>();
    marks.add(shipped.examine(entry).passes() ? "pass check" : "fail check");
    marks.add(
        official.examine(entry).passes() ? "pass the generated cases" : "fail a generated case");
    // A short hunt is only a check on the argument that a mutant is equivalent.
    Duration time = Duration.ofMillis(equivalent.contains(name) ? 500 : 10_000);
    Hunted result = new Hunt(official, first.entry().get()).run(time, 1, step -> {});
    marks.add(result.counterexample().isPresent() ? "refuted by hunt" : "survive");
    if (result.counterexample().isEmpty()) {
      survivors.add(name);
    }
    counts.addAll(marks);
    System.out.println(name + ": " + marks + " in " + result.tried() + " tries");
  }
}
