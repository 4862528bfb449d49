package dev.birdie.formula;

import dev.birdie.formula.ValueTable.Mapping;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shortest expression that gives a table. It makes pass after pass of a {@link Descent}
 * from the goal, each with more work allowed than the last and with a bank that has grown to match,
 * and each looks only for what is shorter than the best so far. The passes see a sample of the
 * rows; a row that refutes what they find joins it.
 */
public final class FormulaSearch {
  private static final long MOST_BANK_BYTES =
      Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);

  private static final long FIRST_ALLOWANCE = 256;
  private static final long MOST_ALLOWANCE = 1L << 54;
  private static final int GROWTH = 2;

  /** Less work than this is done before threads have started. */
  private static final long LEAST_PARALLEL_WORK = 20_000;

  private static final int LEAP = 64;
  private static final int MOST_BYTES_TO_LEAP = 12;
  private static final int MOST_BYTES_TO_HURRY = 10;
  private static final int USUAL_ROWS = 10;
  private static final int MOST_ROWS_TO_BRANCH_ON = 2000;

  private final ValueTable table;
  private final int threads;
  private final int longestName;
  private final List<TypedOperator> operations;
  private final List<Mapping> sample;
  private final Findings findings;
  private @Nullable Lookups lookups;
  private @Nullable TermBank bank;
  private int indexedLength;
  private long allowance = FIRST_ALLOWANCE;
  private long lastWork;
  private boolean isComplete;

  /** Looks only for expressions of fewer bytes than these. */
  public FormulaSearch(ValueTable table, int bytesToBeat, int threads) {
    this.table = table;
    this.threads = threads;
    longestName =
        table.variables().stream()
            .mapToInt(each -> FoundFormula.bytes(each.name()))
            .max()
            .orElse(0);
    operations = TypedOperator.all(table.hasLongs());
    sample = RowSample.of(table.rows());
    findings = new Findings(table, bytesToBeat);
    if (table.rows().size() <= MOST_ROWS_TO_BRANCH_ON) {
      findings.offer(DecisionTree.of(table));
    }
  }

  /**
   * Goes on until nothing shorter can be found, until the deadline, or until the best has at most
   * {@code enough} bytes. It may be called again; in between it holds no bank.
   */
  public Optional<FoundFormula> run(Deadline deadline, int enough) {
    findings.stopAt(deadline, enough);
    try {
      while (!isComplete && !findings.endsSearch()) {
        makePass(grownBank());
      }
    } finally {
      bank = null;
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    return findings.best().map(text -> new FoundFormula(text, isComplete));
  }

  /** Whether all that is shorter than the best, or than the bytes to beat, has been ruled out. */
  public boolean isComplete() {
    return isComplete;
  }

  /** Building the bank takes about as long as the pass that uses it. */
  private TermBank grownBank() {
    if (bank == null) {
      bank = new TermBank(Atoms.of(table, sample), operations, MOST_BANK_BYTES);
    }
    while (bank.canGrow()
        && bank.depth() < usefulDepth()
        && bank.growthCost() <= growthAllowance()) {
      bank.grow(findings::endsSearch);
    }
    while (indexedLength < bank.depth() && !findings.endsSearch()) {
      lookups = lookups == null ? new Lookups(table, findings) : lookups;
      lookups.tryIndexes(bank, ++indexedLength);
    }
    return bank;
  }

  /** Half the length makes a descent complete, and the last few bytes cost more than they save. */
  private int usefulDepth() {
    int bytes = findings.bytesToBeat();
    return Math.max(Math.min(bytes - 1, Math.max(longestName, 5)), bytes - 4);
  }

  /** The allowance has a say so that the bank still grows where only it holds the passes back. */
  private long growthAllowance() {
    long work = Math.max(FIRST_ALLOWANCE, lastWork / 2) + (long) Math.sqrt(allowance);
    return work * USUAL_ROWS / Math.max(USUAL_ROWS, sample.size());
  }

  private void makePass(TermBank terms) {
    findings.startPass(sample.size() < RowSample.MOST_ROWS);
    int parts = lastWork < LEAST_PARALLEL_WORK ? 1 : threads;
    List<SearchPass> passes =
        parts == 1
            ? List.of(descend(new SearchPass(terms, findings, 0, 1)))
            : Job.onAllCores(
                IntStream.range(0, parts).boxed().toList(),
                part -> descend(new SearchPass(terms, findings, part, parts)));
    boolean wasCutShort = findings.endsPass();
    List<Mapping> refuting = findings.refutingRows();
    if (!refuting.isEmpty() && sample.size() < RowSample.MOST_ROWS) {
      sample.addAll(
          refuting.subList(0, Math.min(refuting.size(), RowSample.MOST_ROWS - sample.size())));
      bank = null;
    }
    boolean isPartial = !refuting.isEmpty() || findings.bytesToBeat() - 1 > SearchPass.MOST_BYTES;
    long work = 0;
    for (SearchPass pass : passes) {
      isPartial |= pass.isPartial;
      work += pass.work;
    }
    isPartial |= terms.depth() < Math.min(longestName, findings.bytesToBeat() - 1);
    isComplete = !isPartial;
    if (!wasCutShort) {
      int growth = growthAfter(work);
      lastWork = work;
      allowance = Math.min(MOST_ALLOWANCE, allowance * growth);
    }
  }

  /** Once work no longer keeps up with the allowance, little is left out, and it can leap. */
  private int growthAfter(long work) {
    int bytes = findings.bytesToBeat();
    boolean lags = work < lastWork * 3 / 2 && bytes <= MOST_BYTES_TO_LEAP;
    return lags || (bytes <= MOST_BYTES_TO_HURRY && lastWork > LEAST_PARALLEL_WORK) ? LEAP : GROWTH;
  }

  private SearchPass descend(SearchPass pass) {
    Descent descent = new Descent(pass, operations, sample.size());
    Goal root = Goal.root(sample, table.place());
    List<Primitive> types = new ArrayList<>(List.of(table.type()));
    if (table.type() == Primitive.LONG) {
      types.add(0, Primitive.INT);
    }
    for (Primitive type : types) {
      if (root.ask(type)) {
        descent.run(root, allowance);
      }
    }
    return pass;
  }
}
