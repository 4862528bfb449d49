package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each leniency lets a right entry through, and none a wrong one. */
class SiteRulesTest {
  private static final String LITERALS = "[input]\nformat = '''\nliterals\n";

  @TempDir Path course;
  private Judge judge;

  private void puzzle(String toml, String... cases) {
    judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, cases));
  }

  private void passes(String... entries) {
    for (String entry : entries) {
      assertWithMessage(entry).that(judge.examine(Entry.of(entry)).failure()).isEmpty();
    }
  }

  private void fails(String... entries) {
    for (String entry : entries) {
      assertWithMessage(entry)
          .that(judge.examine(Entry.of(entry)).verdict())
          .isNoneOf(Verdict.PASS, Verdict.COMPILE_ERROR);
    }
  }

  @Test
  void anOverflowIsFoundAndShrunkWithNoGeneratorWritten() {
    Fixtures.write(
        course.resolve("reference/p/Solver.java"), "(long[] a)->java.util.Arrays.stream(a).sum()");
    puzzle("[input]\nformat = '''\nn: int 1..2000\na: int[n] 1..1e9\n'''", "2\n3 4", "7");
    String program =
        "interface A{static void main(String[]z){var s=new java.util.Scanner(System.in);%s t=0;for(int n=s.nextInt();n-->0;)t+=s.nextInt();System.out.print(t);}}";

    passes(program.formatted("long"), "(n,a)->{long t=0;for(;n-->0;)t+=a[n];return t;}");
    assertThat(
            judge
                .judge(Entry.of(program.formatted("int")))
                .failedCase()
                .orElseThrow()
                .testCase()
                .inputText())
        .startsWith("3\n");
  }

  @Test
  void aListOnATextPuzzleArrivesAsItsNumbers() {
    puzzle("", "[1,2,3]", "3", "[10, 20]", "2");
    passes("(int[] a)->a.length", "a->a.length", "(java.util.List<Integer> a)->a.size()");

    puzzle("", "[1,2,3]", "91", "[10, 20]", "91");
    fails("(int[] a)->a[0]");
  }

  @Test
  void listsAreComparedAsValuesWithTheirNesting() {
    puzzle(
        "compare = 'value'\n" + LITERALS + "n: int 0..9'''", "3", "[1,2,3]", "1", "[1]", "0", "[]");
    String range = "java.util.stream.IntStream.rangeClosed(1,n)";

    passes(
        "n->" + range,
        "n->" + range + ".asDoubleStream().toArray()",
        "n->{for(int i=0;i++<n;)System.out.print(i+\" \");}");
    fails(
        "n->" + range + ".mapToObj(i->new int[]{i})",
        "n->new Object[]{" + range + "}",
        "n->n==1?(Object)1:" + range,
        "n->" + range + ".mapToObj(i->\"\"+i)",
        "n->" + range + ".map(i->n+1-i)",
        "n->{System.out.print(n==1?\"1\":n>0?\"[1,2,3]\":\"[]\");}");
  }

  @Test
  void aStringThatTheReferenceGivesStaysThatString() {
    String reverse = "new StringBuffer(s).reverse()+\"\"";
    for (String reference :
        List.of("(String s)->" + reverse, "(String s)->System.out.println(" + reverse + ")")) {
      Fixtures.write(course.resolve("reference/p/Solver.java"), reference);
      puzzle(
          "compare = 'value'\n" + LITERALS + "s: text 1..4 \"a ()10.\\\"\"'''", "\"a(\"", "\"(a\"");

      passes("(String s)->" + reverse);
      fails(
          "(String s)->(" + reverse + ").trim()",
          "(String s)->(" + reverse + ").replace(\"()\",\"[]\")");
    }
  }

  @Test
  void anOrderOfArgumentsDoesNotDoThePuzzlesWork() {
    puzzle("any-argument-order = true", "1 2 3", "3 2 1", "7 5 9", "9 5 7");

    passes("(int a,int b,int c)->c+\" \"+b+\" \"+a");
    fails(
        "(int a,int b,int c)->a+\" \"+b+\" \"+c",
        "(int a,int b,int c)->System.out.print(a+\" \"+b+\" \"+c)");
  }

  @Test
  void anExpressionInBracketsStillArrivesAsItsCodes() {
    puzzle("", "(1)", "40", "(1+(2))", "40");

    passes("(byte[] a)->a[0]", "(int[] a)->a[0]");
  }

  @Test
  void anyOrderIsOnlyForTheOuterListAndCountsRepeats() {
    puzzle("any-order = true", "1", "[[1,2],[1,2],[3]]");

    passes("n->new int[][]{{3},{1,2},{1,2}}");
    fails(
        "n->new int[][]{{3},{2,1},{1,2}}",
        "n->new int[][]{{3},{1,2}}", "n->new int[][]{{3},{3},{1,2}}");
  }

  @Test
  void readingAnAnswerAsAValueDoesNotParseOrSplitForTheEntry() {
    puzzle("compare = 'value'\n" + LITERALS + "s: text'''", "\"1 2\"", "[1,2]", "\"30\"", "[30]");
    passes("s->java.util.Arrays.stream(s.split(\" \")).map(Long::valueOf)");
    fails("s->s", "s->{System.out.print(s);}", "s->s.split(\" \")");

    puzzle("compare = 'value'\n" + LITERALS + "s: text'''", "\"0x1f\"", "31", "\"007\"", "7");
    fails("s->s", "s->{System.out.print(s);}");

    puzzle(
        "compare = 'value'\n" + LITERALS + "s: text'''",
        "\"ab\"",
        "[\"a\",\"b\"]",
        "\"c\"",
        "[\"c\"]");
    passes("s->s.split(\"\")");
    fails("(char[] s)->s", "(java.util.List<Character> s)->{}");
  }

  @Test
  void aToleranceHoldsInsideLists() {
    puzzle("compare = 'value'\nfloat-tolerance = 0.01", "3", "[0.333,1]");

    passes("n->new double[]{1./3,1}");
    fails("n->new double[]{.3,1}", "n->new double[]{0./0,1}");
  }

  @Test
  void truthHasAFewSpellingsAndSilenceIsNone() {
    puzzle("compare = 'truthy'", "3", "True", "4", "False", "7", "1");

    passes("(int n)->n%2>0", "(int n)->n%2");
    fails(
        "(int n)->n%2<1",
        "(int n)->n%4", "(int n)->n%2>0?\"true\":\"\"", "(int n)->\"true false\"");
  }

  @Test
  void aQuineGivesItsOwnText() {
    puzzle("compare = 'quine'\n[input]\nshape = 'none'", "", "");
    String quine =
        "v->{var s=\"v->{var s=%c%s%1$c;return s.format(s,34,s);}\";return s.format(s,34,s);}";

    passes(quine);
    fails(quine.replaceFirst("v->", "w->"), "v->\"\"", "v->{}");
  }

  @Test
  void argumentsComeInAnyOneOrderOnlyWhereAllowed() {
    String format = LITERALS + "s: text\na: int\nb: int'''";
    String[] cases = {"\"x\"\n5\n2", "x3", "\"y\"\n1\n4", "y-3"};
    String[] reordered = {"(int b,String s,int a)->s+(a-b)", "b->a->s->s.trim()+(a-b)"};
    puzzle(format, cases);
    assertThat(judge.examine(Entry.of(reordered[0])).passes()).isFalse();
    fails("(s,b,a)->s+(a-b)");

    puzzle("any-argument-order = true\n" + format, cases);
    passes(reordered);
    fails("(s,a,b)->s+Math.abs(a-b)");
  }

  @Test
  void aFunctionMayKeepStateOrThrowOnlyWhereAllowed() {
    String stateful = "int t;int f(int n){return t+=n*2;}";
    String throwing = "void f(int n){System.out.print(n*2);n/=0;}";
    String[] cases = {"2", "4", "3", "6"};
    puzzle("", cases);
    fails(stateful, throwing);

    puzzle("reusable = false", cases);
    passes(stateful);
    fails(throwing, "int t;int f(int n){return t++>0?6:4;}");

    puzzle("may-throw = true", cases);
    passes(throwing);
    fails(stateful, "void f(int n){System.out.print(4);n/=0;}", "void f(int[]a){a[0]*=2;a[1]=0;}");
  }

  @Test
  void golfersTypesAreOffered() {
    puzzle("", "abc", "cba", "xy", "yx");
    passes(
        "s->s.reverse()",
        "(StringBuilder s)->{s.reverse();}",
        "(java.util.List<Character> s)->{java.util.Collections.reverse(s);}");
    fails("(StringBuffer s)->s");

    puzzle("[input]\nshape = 'ints'\ncount = [1, 5]\nrange = [0, 99]", "5 1 2", "7", "9 30", "39");
    passes(
        "int f(int x,int...a){return x+a[a.length-1];}",
        "(int x,int...a)->x+a[a.length-1]",
        "a->a.pop()+a.get(0)");

    puzzle(LITERALS + "a: int\nb: int'''", "5\n2", "7", "1\n1", "2");
    passes("int f(int...a){return a[0]+a[1];}", "(a,b)->a.add(b)");
  }

  @Test
  void aTrailingArrayDoesNotDropTheFirstNumberForTheEntry() {
    puzzle("", "5 1 2", "1 2", "9 30", "30");

    fails("int[]f(int x,int...a){return a;}", "void f(int x,int...a){}");
  }

  @Test
  void theAnswerIsFoundAtOnePlaceAmongThePrintedNumbers() {
    puzzle("compare = 'some-number'", "1000", "2000", "3", "6", "4", "8");
    String program =
        "interface A{static void main(String[]z){int n=new java.util.Scanner(System.in).nextInt();System.out.printf(%s);}}";

    passes(
        program.formatted("\"Day 11%nPart 1: %,d%nPart 2: %d%n\",2*n,3*n"),
        program.formatted("\"%s Answer: %d (%d ms)\",\"7 \".repeat(n%20),2*n,System.nanoTime()%9"));
    fails(
        program.formatted("\"6 8 2000\""),
        program.formatted("n>3?\"%d 0\":\"0 %d\",2*n"),
        program.formatted("\"-%d 1%1$d %1$d.5\",2*n"));
  }

  @Test
  void findingANumberDoesNotPickItFromTheInputForTheEntry() {
    puzzle("compare = 'some-number'", "5 1 2", "1", "9 30 4", "30");

    passes("(int[] a)->{System.out.print(a[1]);}");
    fails("(String s)->{System.out.print(s);}", "s->s");
  }
}
