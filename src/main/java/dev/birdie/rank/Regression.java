package dev.birdie.rank;

import dev.birdie.course.Role;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Whether one puzzle's reference, known-wrong entries and entries still do what they should. */
public record Regression(String puzzle, List<Finding> findings) {
  /** What was checked. */
  public enum Subject {
    REFERENCE,
    WRONG_ENTRY,
    ENTRY
  }

  /** How it went. */
  public enum Status {
    OK,
    FAILED,
    RETIRED,
    SKIPPED
  }

  /** One file's result; the message follows the name, and is empty when all is well. */
  public record Finding(
      Subject subject, String name, Status status, Assessment assessment, String message) {}

  /** What becomes of entries that no longer pass. */
  public enum Lapsed {
    FAIL,
    RETIRE
  }

  public static Regression run(Ledger ledger, Lapsed lapsed) {
    Judge judge = ledger.judge();
    List<Finding> findings = new ArrayList<>();
    if (judge.oracle().exists()) {
      findings.add(
          shouldPass(
              Subject.REFERENCE, Role.SOLVER.fileName(), ledger.assessor().assessReference()));
    }
    // A reference that is wrong would make nonsense of every other result.
    if (findings.stream().allMatch(finding -> finding.status() == Status.OK)) {
      findings.addAll(wrongEntries(ledger));
      findings.addAll(entries(ledger, lapsed));
    }
    return new Regression(judge.puzzle().name(), findings);
  }

  public long count(Status status) {
    return findings.stream().filter(finding -> finding.status() == status).count();
  }

  private static List<Finding> wrongEntries(Ledger ledger) {
    List<Path> files = ledger.judge().puzzle().wrongEntries();
    List<Assessment> assessments = ledger.assessor().assess(files);
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      findings.add(shouldFail("wrong/" + files.get(i).getFileName(), assessments.get(i)));
    }
    return findings;
  }

  private static Finding shouldFail(String name, Assessment assessment) {
    Status status = Status.FAILED;
    String message = "";
    if (assessment.undecided()) {
      status = Status.SKIPPED;
      message = assessment.summary();
    } else if (assessment.passes()) {
      message = "is known to be wrong, but passes. Add a case that rejects it; hunt can find one.";
    } else if (assessment.verdict() == Verdict.COMPILE_ERROR
        || assessment.verdict() == Verdict.REFUSED) {
      message = "never reaches the cases: it " + assessment.summary();
    } else {
      status = Status.OK;
    }
    return new Finding(Subject.WRONG_ENTRY, name, status, assessment, message);
  }

  private static List<Finding> entries(Ledger ledger, Lapsed lapsed) {
    Set<String> retired = ledger.entries().retired();
    List<String> retiring = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    for (Assessed each : ledger.assess()) {
      StoredEntry entry = each.entry();
      Finding finding = shouldPass(Subject.ENTRY, entry.label(), each.assessment());
      if (finding.status() == Status.FAILED
          && (lapsed == Lapsed.RETIRE || retired.contains(entry.retirementKey()))) {
        retiring.add(entry.retirementKey());
        finding =
            new Finding(
                Subject.ENTRY, entry.label(), Status.RETIRED, each.assessment(), finding.message());
      }
      findings.add(finding);
    }
    if (!retired.containsAll(retiring)) {
      ledger.entries().retire(retiring);
    }
    return findings;
  }

  private static Finding shouldPass(Subject subject, String name, Assessment assessment) {
    Status failed = assessment.undecided() ? Status.SKIPPED : Status.FAILED;
    Status status = assessment.passes() ? Status.OK : failed;
    return new Finding(subject, name, status, assessment, assessment.summary());
  }
}
