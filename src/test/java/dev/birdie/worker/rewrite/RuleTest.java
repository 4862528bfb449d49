package dev.birdie.worker.rewrite;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.sun.source.tree.ExpressionTree;
import dev.birdie.source.Edit;
import dev.birdie.source.Form;
import dev.birdie.source.Lexer;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.rewrite.Catalogue.Named;
import dev.birdie.worker.syntax.Code;
import dev.birdie.worker.syntax.Node;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each hole is a variable of its type here, so each side of a row is itself code that runs. */
class RuleTest {
  private static final Javac JAVAC = new Javac();
  private static final List<Rule> RULES = Rule.load();
  private static final String HARNESS =
      """
      import java.util.*;
      import java.util.stream.*;
      public class Sides {
        int i, j, k, n, y, z; double d, e, v; boolean b, c, h; String s, t; int[] a;
        LinkedList<Integer> l; Integer x; String log = ""; Object value;
        class Out {
          Out out = this;
          void print(Object text) { log += text; }
          void println(Object text) { log += text + "\\n"; }
          void println() { println(""); }
          void printf(String format, Object item) { log += format.replace("%n", "\\n").formatted(item); }
        }
        Out System = new Out(), IO = System;
        void S() { if ((log += "S").length() > 3) throw new IllegalStateException(); b = !b; }
        void T() { log += "T"; }
        public Sides(Random r) {
          i = r.nextInt(7) - 3; j = r.nextInt(7) - 3; k = r.nextInt(7) - 3; n = r.nextInt(7) - 3;
          v = r.nextInt(9); x = r.nextInt(3); y = r.nextInt(3); z = r.nextInt(9);
          d = r.nextInt(8) - 3.5; e = r.nextInt(8) - 3.5;
          b = r.nextBoolean(); c = r.nextBoolean(); h = r.nextBoolean();
          s = "" + r.nextInt(999); t = "t"; a = new int[] {i, j};
          l = new LinkedList<>(b ? List.of() : List.of(i, j, k));
        }
        public String toString() {
          return Arrays.deepToString(new Object[] {i, j, k, n, v, b, c, l, log, value});
        }
      """;

  @TestFactory
  Stream<DynamicTest> eachRowTurnsItsLeftSideIntoItsRight() {
    String fields =
        "int i,j,k,n,v,x,y,z,a[];double d,e;boolean b,c,h;String s,t;java.util.Stack l;";
    StringBuilder text = new StringBuilder(fields);
    RULES.forEach(
        rule -> text.append("Object f" + text.length() + "(){" + statement(rule.from()) + "}"));
    Code code = Code.read(JAVAC, text.toString(), List.of()).orElseThrow();
    List<Node> methods =
        code.root().children().stream().filter(m -> m.text().endsWith("}")).toList();
    return IntStream.range(0, RULES.size())
        .mapToObj(
            row ->
                dynamicTest(
                    RULES.get(row).toString(),
                    () -> {
                      Rule rule = RULES.get(row);
                      Node statement = methods.get(row).lastChild().child(0);
                      Node node =
                          isExpression(rule.from()) ? statement.child(0).child(1) : statement;
                      Edit edit = rule.to().replace(node, rule.from().match(node).orElseThrow());
                      assertThat(Lexer.squeeze(edit.text())).isEqualTo(rule.to().root().text());
                    }));
  }

  @TestFactory
  Stream<DynamicTest> bothSidesOfASafeRowDoTheSame() throws ReflectiveOperationException {
    List<Rule> safe = RULES.stream().filter(rule -> rule.odds() == Odds.SAFE).toList();
    StringBuilder text = new StringBuilder(HARNESS);
    for (int row = 0; row < safe.size(); row++) {
      text.append(method("from" + row, safe.get(row).from()));
      text.append(method("to" + row, safe.get(row).to()));
    }
    Class<?> sides = load(text + "}");
    return IntStream.range(0, safe.size())
        .mapToObj(
            row ->
                dynamicTest(
                    safe.get(row).toString(),
                    () -> {
                      Random seeds = new Random(row);
                      for (long seed : seeds.longs(100).toArray()) {
                        assertThat(run(sides, "to" + row, seed))
                            .isEqualTo(run(sides, "from" + row, seed));
                      }
                    }));
  }

  @Test
  void fillingsGetTheParenthesesThatTheyNeed() {
    assertThat(safeResults("int f(int p,int q){return 2*Math.max(p,q);}"))
        .containsExactly("int f(int p,int q){return 2*(p>q?p:q);}");
    assertThat(safeResults("int f(int p,int q){return((p|q)+1)*2;}"))
        .containsExactly("int f(int p,int q){return-~(p|q)*2;}");
  }

  @Test
  void aRowThatRepeatsAnEffectIsNotSafe() {
    assertThat(safeResults("int f(int p){return Math.max(p++,0);}")).isEmpty();
  }

  @Test
  void aHoleTakesOnlyItsType() {
    assertThat(safeResults("int f(String p){return(p+1).length();}")).isEmpty();
  }

  private static List<String> safeResults(String text) {
    List<Named> rows = RULES.stream().map(rule -> new Named(rule.name(), rule)).toList();
    Code code = Code.read(JAVAC, text, List.of()).orElseThrow();
    return Catalogue.changes(rows, code, new Target(Form.METHOD, 17)).stream()
        .filter(change -> change.odds() == Odds.SAFE)
        .map(change -> Edit.apply(text, change.edits()))
        .toList();
  }

  private static boolean isExpression(Pattern side) {
    return side.root().tree() instanceof ExpressionTree;
  }

  private static String statement(Pattern side) {
    return isExpression(side) ? "value=" + side.root().text() + ";" : side.root().text();
  }

  private static String method(String name, Pattern side) {
    String text = side.root().text();
    boolean isVoid = text.contains("print") || text.contains("sort");
    String body = isVoid && isExpression(side) ? text + ";" : statement(side);
    return "public Object "
        + name
        + "(){if(true){"
        + body.replace("x.collect", "l.stream().collect").replace("x.toList", "l.stream().toList")
        + "}return null;}\n";
  }

  private static String run(Class<?> sides, String name, long seed)
      throws ReflectiveOperationException {
    Object state = sides.getConstructor(Random.class).newInstance(new Random(seed));
    Method side = sides.getMethod(name);
    try {
      return side.invoke(state) + " " + state;
    } catch (InvocationTargetException e) {
      return e.getCause().getClass() + " " + state;
    }
  }

  private static Class<?> load(String source) throws ClassNotFoundException {
    Javac.Compiled output =
        JAVAC.compile(List.of(Unit.plain("Sides", source)), Javac.FEATURE).get(0);
    assertThat(output.errors()).isEmpty();
    Map<String, byte[]> classes = output.classes();
    return new ClassLoader() {
      @Override
      protected Class<?> findClass(String name) {
        return defineClass(name, classes.get(name), 0, classes.get(name).length);
      }
    }.loadClass("Sides");
  }
}
