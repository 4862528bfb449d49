package dev.birdie.formula;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.birdie.formula.ValueTable.Given;
import dev.birdie.formula.ValueTable.Mapping;
import dev.birdie.job.Deadline;
import dev.birdie.judge.PlainJava;
import dev.birdie.source.Tightness;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is written means under plain {@code javac} and {@code java} what the search thought. */
class PlainJavaFormulaTest {
  private static final long[] EDGES = {
    0,
    -1,
    31,
    32,
    64,
    '"',
    '\\',
    '\'',
    '\n',
    0xFFFF,
    Integer.MIN_VALUE,
    Integer.MAX_VALUE,
    Long.MIN_VALUE,
    Long.MAX_VALUE
  };

  private final Random random = new Random(16);
  private final List<ValueTable> tables = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();

  @TempDir Path folder;

  /** How far a search gets in its time varies, but anything that it offers has to be right. */
  @Test
  void everyFormulaForARandomTableGivesThatTable() throws Exception {
    for (int i = 0; i < 60; i++) {
      ValueTable table = randomTable(Primitive.ALL.get(i % 4));
      FormulaSearch search = new FormulaSearch(table, Integer.MAX_VALUE, 2);
      for (int millis : new int[] {0, 3, 15}) {
        tables.add(table);
        texts.add(search.run(Deadline.after(Duration.ofMillis(millis)), 0).orElseThrow().text());
      }
    }
    assertThatJavaAgrees();
  }

  @Test
  void everyKindOfTermInTheBankHasTheValuesAndLengthOfItsText() throws Exception {
    List<Given> variables = variables(Primitive.ALL);
    List<Mapping> rows = rows(variables, Primitive.INT, 6);
    ValueTable table = table(variables, Primitive.LONG, rows);
    TermBank bank = new TermBank(Atoms.of(table, rows), TypedOperator.all(true), 30 << 20);
    while (bank.canGrow()) {
      bank.grow(() -> false);
    }
    assertThat(bank.depth()).isAtLeast(5);
    for (int i = 0; i < 1000; i++) {
      JavaTerm term = bank.byValues.term(random.nextInt(bank.byValues.size()));
      assertThat(term.text()).hasLength(term.length);
      List<Mapping> own =
          IntStream.range(0, rows.size())
              .mapToObj(
                  row -> new Mapping(rows.get(row).arguments(), Allowed.only(term.values[row])))
              .toList();
      tables.add(table(variables, term.type, own));
      texts.add(term.text());
    }
    assertThatJavaAgrees();
  }

  private void assertThatJavaAgrees() throws Exception {
    StringBuilder methods = new StringBuilder();
    StringBuilder calls = new StringBuilder();
    for (int i = 0; i < tables.size(); i++) {
      ValueTable table = tables.get(i);
      String parameters =
          table.variables().stream()
              .map(each -> each.type() + " " + each.name())
              .collect(Collectors.joining(","));
      methods.append(
          "static %s f%d(%s){return %s;}\n".formatted(table.type(), i, parameters, texts.get(i)));
      methods.append("static void t" + i + "(){");
      for (Mapping row : table.rows()) {
        String arguments =
            IntStream.range(0, row.arguments().length)
                .mapToObj(at -> argument(table.variables().get(at).type(), row.arguments()[at]))
                .collect(Collectors.joining(","));
        methods.append("p(f" + i + "(" + arguments + "));");
      }
      methods.append("}\n");
      calls.append("t" + i + "();");
    }
    Files.writeString(
        folder.resolve("Main.java"),
        "class Main{static void p(long v){System.out.println(v);}static void p(boolean v){p(v?1:0);}\n"
            + (methods + "public static void main(String[]a){" + calls + "}}"));
    PlainJava.javac(folder, List.of("Main.java"));
    Iterator<String> printed = PlainJava.java(folder, "Main", "").stdout().lines().iterator();
    for (int i = 0; i < tables.size(); i++) {
      for (Mapping row : tables.get(i).rows()) {
        assertWithMessage("%s threw", texts.get(i)).that(printed.hasNext()).isTrue();
        assertWithMessage(texts.get(i))
            .that(row.allowed().contains(Long.parseLong(printed.next())))
            .isTrue();
      }
    }
  }

  private static String argument(Primitive type, long value) {
    return type == Primitive.BOOLEAN ? "" + (value != 0) : "(" + type + ")" + value + "L";
  }

  private ValueTable randomTable(Primitive type) {
    List<Given> variables =
        variables(random.ints(1 + random.nextInt(3), 0, 4).mapToObj(Primitive.ALL::get).toList());
    return table(
        variables, type, rows(variables, type, 1 + random.nextInt(random.nextBoolean() ? 5 : 40)));
  }

  private static ValueTable table(List<Given> variables, Primitive type, List<Mapping> rows) {
    return new ValueTable(variables, type, rows, Tightness.CONDITIONAL, List.of());
  }

  private static List<Given> variables(List<Primitive> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> new Given(Character.toString('a' + i), types.get(i)))
        .toList();
  }

  private List<Mapping> rows(List<Given> variables, Primitive type, int most) {
    boolean hasEdges = random.nextBoolean() || variables.size() == 4;
    Set<List<Long>> seen = new HashSet<>();
    List<Mapping> rows = new ArrayList<>();
    for (int row = 0; row < most; row++) {
      List<Long> arguments = variables.stream().map(each -> value(each.type(), hasEdges)).toList();
      List<Allowed> answers = new ArrayList<>();
      do {
        answers.add(Allowed.only(value(type, hasEdges)));
      } while (random.nextInt(4) == 0);
      if (seen.add(arguments)) {
        rows.add(
            new Mapping(
                arguments.stream().mapToLong(each -> each).toArray(), Allowed.anyOf(answers)));
      }
    }
    return rows;
  }

  private long value(Primitive type, boolean hasEdges) {
    long value =
        hasEdges && random.nextInt(3) == 0
            ? EDGES[random.nextInt(EDGES.length)]
            : 33 + random.nextInt(60);
    return type.isNumber() ? type.wrap(value - (hasEdges ? 0 : 35)) : value & type.max;
  }
}
