package dev.birdie.hunt;

import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.judge.Contender;
import dev.birdie.judge.Deadline;
import dev.birdie.judge.Inputs;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Ruling;
import dev.birdie.judge.Shrinker;
import dev.birdie.judge.TestCase;
import dev.birdie.judge.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a finding as small as it can by a deadline, and says so if it comes only by chance. */
record Reduction(Judge judge, Contender contender, Deadline deadline) {
  private static final int REPEATS = 20;

  Finding reduce(Finding finding) {
    Ruling ruling = finding.ruling();
    if (ruling.verdict().isLimit()) {
      return Finding.of(ruling);
    }
    if (ruling.verdict() == Verdict.NOT_REUSABLE) {
      return simplerCalls(fewerCalls(finding));
    }
    // A smaller input may hang the entry, and waiting out its whole limit would gain nothing.
    Contender hasty = Tester.hurried(caseByCase(), ruling.answer().outcome().cost().wallNanos());
    return Finding.of(noteChance(hasty, new Shrinker(judge, hasty).shrink(ruling, deadline)));
  }

  /** Where cases share a run, the blame for one may fall on another. */
  private Contender caseByCase() {
    Convention own = contender.convention();
    if (own.delivery() != Delivery.CASES_AS_ARGUMENTS) {
      return contender;
    }
    Convention apart = new Convention(own.call(), Delivery.ARGUMENT, own.newline(), own.alphabet());
    return new Contender(contender.engine(), contender.text(), contender.job(), apart);
  }

  private Ruling noteChance(Contender hasty, Ruling failure) {
    for (int i = 0; i < REPEATS && deadline.hasTime(); i++) {
      if (Tester.ruleAlone(judge, hasty, failure.testCase()).passed()) {
        String note = failure.note() + " Another run on this input, alone, was right.";
        return new Ruling(failure.testCase(), failure.answer(), failure.verdict(), note.strip());
      }
    }
    return failure;
  }

  /** Leaves out ever shorter runs of calls, for as long as the rest still break the function. */
  private Finding fewerCalls(Finding finding) {
    Finding least = finding;
    for (int width = finding.cases().size() / 2; width > 0; width /= 2) {
      for (int from = 0; from < least.cases().size() && deadline.hasTime(); ) {
        List<TestCase> calls = new ArrayList<>(least.cases());
        calls.subList(from, Math.min(calls.size(), from + width)).clear();
        Optional<Finding> shorter = breaking(calls);
        least = shorter.orElse(least);
        from += shorter.isPresent() ? 0 : width;
      }
    }
    return least;
  }

  private Finding simplerCalls(Finding finding) {
    Finding least = finding;
    for (int call = 0; judge.inputs().canVary() && call < least.cases().size(); ) {
      Optional<Finding> simpler = simplerCall(least.cases(), call);
      least = simpler.orElse(least);
      call += simpler.isPresent() ? 0 : 1;
    }
    return least;
  }

  private Optional<Finding> simplerCall(List<TestCase> cases, int call) {
    TestCase old = cases.get(call);
    for (String input : judge.puzzle().settings().shape().shrink(old.inputText())) {
      if (!deadline.hasTime()) {
        break;
      }
      List<byte[]> valid = Inputs.encode(judge.inputs().keepValid(List.of(input)));
      for (TestCase simpler : judge.oracle().answerWherePossible(valid, index -> old.label())) {
        List<TestCase> calls = new ArrayList<>(cases);
        calls.set(call, simpler);
        Optional<Finding> finding = breaking(calls);
        if (finding.isPresent()) {
          return finding;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Finding> breaking(List<TestCase> calls) {
    return judge
        .referee()
        .firstFailure(contender, calls)
        .filter(ruling -> ruling.verdict() == Verdict.NOT_REUSABLE)
        .map(ruling -> new Finding(ruling, calls));
  }
}
