package dev.birdie.speed;

import static dev.birdie.speed.CommandTimer.run;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.birdie.formula.RandomExpression;
import dev.birdie.formula.RandomExpression.Riddle;
import dev.birdie.judge.Fixtures;
import dev.birdie.speed.CommandTimer.Lap;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** How long {@code formula} takes to match an expression of which it sees only ten values. */
final class FormulaTable {
  private static final String EXAMPLE = "112 -> 1\n121 -> 2\n115 -> 3\n101 -> 4\n97 -> 5\n";
  private static final int HEAD = "n->".length();

  /** The search was tuned on other seeds. */
  private static final long SEED = 2028;

  private static final int RIDDLES = 40;
  private static final int SECONDS = 6;

  private final SpeedTable table;
  private final Path root;

  FormulaTable(SpeedTable table, Path root) {
    this.table = table;
    this.root = root;
  }

  void measure() throws Exception {
    try {
      example("off");
      formula("on", EXAMPLE, 0);
      // The resident warms up while it waits.
      Thread.sleep(10_000);
      example("on");
      riddles();
    } finally {
      run(SpeedTable.birdie(root, "stop"));
    }
  }

  private void example(String resident) throws Exception {
    table.compare(
        "formula, five rows, to ten bytes, resident " + resident,
        SpeedTable.RUNS,
        () -> formula(resident, EXAMPLE, HEAD + 10).millis(),
        table::baseline);
    table.compare(
        "formula, five rows, to the end, resident " + resident,
        SpeedTable.RUNS,
        () -> formula(resident, EXAMPLE, 0).millis(),
        table::baseline);
  }

  private void riddles() throws Exception {
    Random random = new Random(SEED);
    double baseline = CommandTimer.medians(5, table::baseline)[0];
    double[] millis = new double[RIDDLES];
    for (int i = 0; i < RIDDLES; i++) {
      Riddle riddle = RandomExpression.riddle(random, 12 + i % 4);
      int bytes = HEAD + riddle.text().length();
      Lap lap = formula("on", riddle.paste(), bytes);
      boolean isMatched = new ObjectMapper().readTree(lap.out()).get("bytes").asInt() <= bytes;
      millis[i] = isMatched ? lap.millis() : Double.POSITIVE_INFINITY;
      SpeedTable.row(
          "formula, `" + riddle.text().replace("|", "\\|") + "`", millis[i], baseline, "ms");
    }
    Arrays.sort(millis);
    for (int percent : new int[] {50, 75, 90, 100}) {
      double slowest = millis[RIDDLES * percent / 100 - 1];
      SpeedTable.row("formula, " + percent + "% of those within", slowest, baseline, "ms");
    }
  }

  private Lap formula(String resident, String cases, int bytes) throws Exception {
    Path file = Fixtures.write(root.resolve("cases.txt"), cases);
    ProcessBuilder birdie =
        SpeedTable.birdie(root, "formula", file, "--json", "--seconds", SECONDS, "--bytes", bytes);
    birdie.environment().put("BIRDIE_RESIDENT", resident);
    return run(birdie);
  }
}
