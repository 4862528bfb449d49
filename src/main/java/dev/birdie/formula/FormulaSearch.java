package dev.birdie.formula;

import dev.birdie.formula.ValueTable.Mapping;
import dev.birdie.job.Deadline;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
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
  private static final int LEAP = 64;

  /** To beat so few bytes there is little to try, so the allowance can leap. */
  private static final int FEW_BYTES = 10;

  private static final int USUAL_ROWS = 10;
  private static final int NANOS_TO_BANK_A_VALUE = 25;

  /** The code for more would be too large for a method. */
  private static final int MOST_ROWS_TO_BRANCH_ON = 2000;

  private final ValueTable table;
  private final int threads;
  private final int longestName;
  private final List<TypedOperator> operations;
  private final List<Mapping> sample;
  private final Findings findings;
  private final Lookups lookups;

  /** The pass in hand, with its bank. A caller may keep many searches, and each can do without. */
  private SoftReference<@Nullable PassPlan> paused = new SoftReference<>(null);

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
    lookups = new Lookups(table, findings);
    if (table.rows().size() <= MOST_ROWS_TO_BRANCH_ON) {
      findings.offer(DecisionTree.of(table));
    }
  }

  /**
   * Goes on until nothing shorter can be found, until the deadline, or until the best has at most
   * {@code enough} bytes. If it is called again, it takes up where it stopped.
   */
  public Optional<FoundFormula> run(Deadline deadline, int enough) {
    findings.stopAt(deadline, enough);
    PassPlan pass = paused.get();
    paused.clear();
    while (!isComplete && !findings.endsSearch()) {
      if (pass == null || pass.isOver()) {
        TermBank bank = pass == null ? null : pass.bank;
        pass = null;
        if (bank == null || bank.rows() < sample.size() || bank.wasStopped()) {
          bank = new TermBank(Atoms.of(table, sample), operations, MOST_BANK_BYTES);
        }
        grow(bank, deadline);
        findings.startPass(sample.size() < RowSample.MOST_ROWS);
        pass = new PassPlan(bank, findings, this::descend, threads, lastWork);
      }
      pass.advance();
      if (pass.isOver()) {
        conclude(pass);
      }
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    paused =
        new SoftReference<>(isComplete || pass == null || pass.bank.wasStopped() ? null : pass);
    return findings.best().map(text -> new FoundFormula(text, isComplete));
  }

  /** Whether all that is shorter than the best, or than the bytes to beat, has been ruled out. */
  public boolean isComplete() {
    return isComplete;
  }

  /**
   * Growing takes about as long as the last pass did. The allowance has a say too, so that the bank
   * still grows where only it holds the passes back.
   */
  private void grow(TermBank bank, Deadline deadline) {
    long work = Math.max(FIRST_ALLOWANCE, lastWork / 2) + (long) Math.sqrt(allowance);
    int rows = Math.max(USUAL_ROWS, sample.size());
    // Half the length makes a descent complete, and the last few bytes cost more than they save.
    int bytes = findings.bytesToBeat();
    int useful = Math.max(Math.min(bytes - 1, Math.max(longestName, 5)), bytes - 4);
    while (bank.canGrow() && bank.depth() < useful) {
      long values = bank.growthCost() * rows;
      if (values > work * USUAL_ROWS
          || values > deadline.left().toNanos() / NANOS_TO_BANK_A_VALUE) {
        break;
      }
      bank.grow(findings::endsSearch);
    }
    lookups.tryNewIndexes(bank);
  }

  private void conclude(PassPlan pass) {
    List<Mapping> refuting = findings.refutingRows();
    int bytes = findings.bytesToBeat();
    isComplete =
        !pass.isPartial()
            && refuting.isEmpty()
            && bytes - 1 <= SearchPass.MOST_BYTES
            && pass.bank.depth() >= Math.min(longestName, bytes - 1);
    if (!findings.needsMoreRows()) {
      // Once work no longer keeps up with the allowance, little is being left out.
      boolean lags = pass.work() < lastWork * 3 / 2 && bytes <= FEW_BYTES + 2;
      boolean leaps = lags || (bytes <= FEW_BYTES && lastWork > PassPlan.LEAST_PARALLEL_WORK);
      allowance = Math.min(MOST_ALLOWANCE, allowance * (leaps ? LEAP : GROWTH));
      lastWork = pass.work();
    }
    sample.addAll(
        refuting.subList(0, Math.min(refuting.size(), RowSample.MOST_ROWS - sample.size())));
  }

  private void descend(SearchPass pass) {
    Descent descent = new Descent(pass, operations, sample.size());
    Goal root = Goal.root(sample, table.place());
    if (table.type() == Primitive.LONG && root.ask(Primitive.INT)) {
      descent.run(root, allowance);
    }
    if (root.ask(table.type())) {
      descent.run(root, allowance);
    }
  }
}
