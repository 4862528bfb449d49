package dev.birdie.exporting;

import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import dev.birdie.convention.Delivery;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Language;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.importing.FileNames;
import dev.birdie.course.importing.KattisVerdicts;
import dev.birdie.course.importing.Notes;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Expectation;
import dev.birdie.files.Disk;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Score;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Writes, as submissions, the entries that get the same verdict from the package. */
final class ExportedSubmissions {
  /** An entry and its verdict on the puzzle; {@code label} is its path in messages. */
  private record Judged(
      String label, String name, EntryText text, Scorecard card, boolean mustPass) {}

  private final Puzzle puzzle;
  private final PackageFolder folder;
  private final Notes notes;
  private final List<Expectation> expectations;
  private final List<Judged> judged = new ArrayList<>();
  private final Map<String, Map<String, Object>> rules = new TreeMap<>();
  private final FileNames names = new FileNames();
  private int accepted;
  private int rejected;

  ExportedSubmissions(Judge judge, Entries entries, PackageFolder folder, Notes notes) {
    this.puzzle = judge.puzzle();
    this.folder = folder;
    this.notes = notes;
    expectations = Expectation.in(puzzle.directory());
    puzzle
        .program(Role.SOLVER)
        .filter(solver -> solver.language() == Language.JAVA)
        .ifPresent(
            solver ->
                judged.add(
                    new Judged(
                        Role.SOLVER.fileName(),
                        solver.name(),
                        solver.text(),
                        judge.examineReference(),
                        true)));
    Set<String> retired = entries.retired();
    for (Path file : entries.files()) {
      StoredEntry stored = entries.undated(file);
      if (!retired.contains(stored.retirementKey())) {
        add(judge, stored.label(), stored.golfer().name(), Entry.of(stored), true);
      }
    }
    for (Path file : puzzle.wrongEntries()) {
      add(
          judge,
          "wrong/" + Disk.name(file),
          MoreFiles.getNameWithoutExtension(file),
          Entry.read(file),
          false);
    }
  }

  private void add(Judge judge, String label, String name, Entry entry, boolean mustPass) {
    judged.add(
        new Judged(label, name, entry.text(), judge.examineThoroughly(entry, List.of()), mustPass));
  }

  /** The generated cases that show up the known-wrong entries. */
  List<TestCase> counterexamples() {
    return judged.stream()
        .filter(each -> !each.mustPass)
        .flatMap(each -> each.card.failedCase().stream())
        .map(Failure.FailedCase::testCase)
        .filter(TestCase::isGenerated)
        .toList();
  }

  /**
   * The {@code imported} judge is that of the package; {@code nameOf} gives a group's name in it.
   */
  void write(Judge imported, UnaryOperator<String> nameOf) {
    for (Judged each : judged) {
      Optional<String> obstacle = obstacle(each, imported);
      if (obstacle.isPresent()) {
        notes.skip(each.label, obstacle.get());
        continue;
      }
      String path =
          folderFor(each.card.verdict()) + "/" + names.claim(PackageFolder.legal(each.name));
      JavaSources sources = JavaSources.of(List.of(each.text.text()));
      sources.writeTo(folder, "submissions/" + path);
      Map<String, Object> rule = rule(path, each.label.equals(Role.SOLVER.fileName()));
      rule.put("entrypoint", sources.mainClass());
      List<Expectation> own =
          expectations.stream().filter(table -> table.entry().equals(each.label)).toList();
      if (own.isEmpty() && !each.mustPass) {
        addCodes(rule, "required", List.of(each.card.verdict().toString()));
      }
      own.forEach(table -> addTable(path, table, nameOf));
      accepted += each.mustPass ? 1 : 0;
      rejected += each.mustPass ? 0 : 1;
    }
    puzzle
        .program(Role.SOLVER)
        .filter(solver -> solver.language() != Language.JAVA)
        .ifPresent(this::writeReference);
    folder.writeYaml("submissions/submissions.yaml", rules);
    if (accepted == 0) {
      notes.add(
          "The package has no accepted submission, which the format asks for. Add an entry that is a program on stdin.");
    }
  }

  private void writeReference(CourseProgram solver) {
    if (solver.language() == Language.SCRIPTS) {
      notes.skip(solver.name(), "a submission cannot have build or run scripts.");
      return;
    }
    String path = "accepted/" + names.claim(solver.name());
    new ExportedPrograms(puzzle, folder, notes).copy(solver, "submissions/" + path);
    rule(path, true);
    accepted++;
  }

  private Map<String, Object> rule(String path, boolean isModel) {
    Map<String, Object> rule = rules.computeIfAbsent(path, first -> new TreeMap<>());
    if (isModel) {
      rule.put("model_solution", true);
    }
    return rule;
  }

  private static Optional<String> obstacle(Judged each, Judge imported) {
    Scorecard card = each.card;
    if (card.verdict() == Verdict.REFUSED) {
      return Optional.of("the format has no verdict for what Birdie refuses to run.");
    }
    if (card.passes() != each.mustPass) {
      return Optional.of("the verdict here is not what it should be. See birdie regress.");
    }
    if (card.form().filter(form -> form != Form.PROGRAM).isPresent()) {
      return Optional.of("a submission must be a program, not a function.");
    }
    if (card.convention()
        .filter(way -> way.delivery() != Delivery.STDIN || way.alphabet().isPresent())
        .isPresent()) {
      return Optional.of("a submission must read the input, as it is, from stdin.");
    }
    Scorecard again =
        imported.examine(new Entry(each.text, Declarations.NONE), Sampling.STORED_ONLY, List.of());
    if (again.verdict() == card.verdict()
        && card.score().isPresent()
        && !scoreOf(again).equals(scoreOf(card))) {
      return Optional.of("the package gives another score.");
    }
    return again.verdict() == card.verdict()
        ? Optional.empty()
        : Optional.of(
            "under the package's rules the verdict is "
                + again.verdict()
                + ", not "
                + card.verdict()
                + ".");
  }

  private static Optional<String> scoreOf(Scorecard card) {
    return card.score().map(Score::toString);
  }

  /** Two of these are not the format's own, but its tools know them. */
  private static String folderFor(Verdict verdict) {
    return switch (verdict) {
      case PASS -> "accepted";
      case PARTIAL -> "partially_accepted";
      case COMPILE_ERROR -> "compiler_error";
      default -> "rejected";
    };
  }

  private void addTable(String path, Expectation table, UnaryOperator<String> nameOf) {
    Map<String, Object> keys = new TreeMap<>();
    addCodes(keys, "permitted", table.permitted());
    addCodes(keys, "required", table.required());
    table.score().ifPresent(range -> keys.put("score", List.of(range.least(), range.most())));
    table.message().ifPresent(message -> keys.put("message", message));
    Map<String, Object> own =
        table.cases().map(cases -> Map.<String, Object>of(nameOf.apply(cases), keys)).orElse(keys);
    // All rules that match a submission hold, so a key that is taken goes under another spelling.
    String glob = path;
    while (!Collections.disjoint(rules.getOrDefault(glob, Map.of()).keySet(), own.keySet())) {
      glob = "{" + glob + "}";
    }
    rule(glob, false).putAll(own);
  }

  /** Too much output belongs to two codes, so it brings them in only when it stands alone. */
  private static void addCodes(Map<String, Object> keys, String key, List<String> verdicts) {
    List<String> telling = new ArrayList<>(verdicts);
    if (!Collections.disjoint(verdicts, List.of("wrong-answer", "runtime-error"))) {
      telling.remove("output-limit");
    }
    Set<String> codes =
        Maps.filterValues(KattisVerdicts.BY_CODE, meant -> !Collections.disjoint(meant, telling))
            .keySet();
    if (!codes.isEmpty()) {
      keys.put(key, List.copyOf(codes));
    }
  }

  Exported summary(int cases) {
    return new Exported(puzzle.name(), cases, accepted, rejected, notes.toList());
  }
}
