package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.birdie.convention.Delivery.ARGUMENT;
import static dev.birdie.convention.Delivery.ARGUMENT_PER_LINE;
import static dev.birdie.convention.Delivery.ARGUMENT_PER_WORD;
import static dev.birdie.convention.Delivery.CASES_AS_ARGUMENTS;
import static dev.birdie.convention.Delivery.FILE_ARGUMENT;
import static dev.birdie.convention.Delivery.FILE_ON_STDIN;
import static dev.birdie.convention.Delivery.FIXED_PATH;
import static dev.birdie.convention.Delivery.PARAMETERS;
import static dev.birdie.convention.Delivery.STDIN;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.birdie.convention.Delivery;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each entry has a hole, {@code @}: it is right with 0 in it, and wrong with 1. */
class ConventionTest {
  private static final String MAIN =
      "import java.io.*;import java.nio.file.*;import java.util.*;"
          + "class A{public static void main(String[]a)throws Exception{%s}}";
  private static final String COUNT_IN =
      "System.out.print(%s.replaceAll(\"[^#]\",\"\").length()+@);";

  @TempDir static Path root;
  private static final Map<String, Judge> JUDGES = new HashMap<>();

  @BeforeAll
  static void makePuzzles() {
    String grid = "[input]\nshape = \"grid\"\nchars = \"#.\"\nrows = [1, 3]\ncols = [1, 3]";
    String ints = "[input]\nshape = \"ints\"\ncount = [1, 5]\nrange = [0, 9]";
    String two = "[input]\nshape = \"arguments\"\n[[input.argument]]\ntype = \"string\"\n";
    add("count", grid, "#.\n##\n", "3", "...\n", "0", "#\n.\n#\n", "2");
    add("sum", ints, "1 2 3", "6", "7", "7", "0 9", "9");
    add("sort", ints, "3 1 2", "1 2 3", "5 4", "4 5");
    add("even", ints, "2", "true", "3", "false");
    add("repeat", two + "[[input.argument]]\ntype = \"int\"", "ab\n2", "abab", "c\n3", "ccc");
    add("big", "", "123456789012345678901234567890", "123456789012345678901234567891");
    add("length", "", "abc", "3", "é", "1");
    add("none", "[input]\nshape = \"none\"", "", "1\n2\n3");
    add("together", "inputs = [\"cases-as-arguments\"]", "ab", "2", "c", "1", "defg", "4");
  }

  private static void add(String name, String toml, String... cases) {
    JUDGES.put(name, new Judge(Fixtures.ENGINE, Fixtures.puzzle(root.resolve(name), toml, cases)));
  }

  private static Arguments counting(Delivery delivery, String text) {
    return arguments("count", delivery, MAIN.formatted(COUNT_IN.formatted(text)));
  }

  private static Arguments function(String puzzle, String source) {
    return arguments(puzzle, PARAMETERS, source);
  }

  static Stream<Arguments> programs() {
    String all = "new String(%s.readAllBytes())";
    return Stream.of(
        counting(STDIN, all.formatted("System.in")),
        counting(ARGUMENT, "a[0]"),
        counting(ARGUMENT_PER_LINE, "(a[0].contains(\"\\n\")?null:String.join(\"\",a))"),
        counting(FILE_ARGUMENT, "Files.readString(Path.of(a[0]))"),
        counting(FILE_ON_STDIN, "Files.readString(Path.of(new Scanner(System.in).next()))"),
        counting(FIXED_PATH, "Files.readString(Paths.get(\"input.txt\"))"),
        counting(FIXED_PATH, all.formatted("new FileInputStream(\"src/day11/in.txt\")")),
        counting(
            FIXED_PATH,
            "new Scanner(new File(\"C:\\\\aoc\\\\in.txt\")).useDelimiter(\"!\").next()"),
        counting(
            FIXED_PATH, "new BufferedReader(new FileReader(\"in\")).lines().toList().toString()"),
        counting(FIXED_PATH, "Files.lines(Path.of(\"../in\")).parallel().toList().toString()"),
        arguments(
            "count",
            FIXED_PATH,
            MAIN.formatted(
                "var f=new RandomAccessFile(\"in\",\"r\");int n=@;"
                    + "for(int c;(c=f.read())>0;)n+=c==35?1:0;System.out.print(n);")),
        arguments(
            "sum",
            ARGUMENT_PER_WORD,
            MAIN.formatted("int n=@;for(var s:a)n+=Integer.parseInt(s);System.out.print(n);")),
        arguments(
            "length",
            STDIN,
            MAIN.formatted("System.out.print(" + all.formatted("System.in") + ".length()+@);")),
        arguments(
            "length",
            STDIN,
            MAIN.formatted("System.out.print(" + all.formatted("System.in") + ".length()-1+9*@);")),
        arguments(
            "together",
            CASES_AS_ARGUMENTS,
            MAIN.formatted("for(var s:a)System.out.println(s.length()+2*@);")),
        arguments("none", STDIN, "enum A{A;{for(int i=@;i++<3;)System.out.println(i);}}"),
        arguments(
            "none", STDIN, "class A{static{for(int i=@;i++<3;)System.out.println(i)\\u003b}}"),
        arguments(
            "length",
            STDIN,
            "int f(){return new java.util.Scanner(System.in).next().length()+@;}"));
  }

  static Stream<Arguments> functions() {
    return Stream.of(
        function("count", "s->s.replaceAll(\"[^#]\",\"\").length()+@"),
        function("count", "s->{int n=@;for(char c:s)n+=c==35?1:0;return n;}"),
        function("count", "g->{int n=@;for(var r:g)for(char c:r)n+=c==35?1:0;return n;}"),
        function("count", "l->l.stream().mapToLong(r->r.chars().filter(c->c<36).count()).sum()+@"),
        function("count", "l->l.flatMapToInt(String::chars).filter(c->c<36).count()+@"),
        function("count", "(String[]l)->String.join(\"\",l).replace(\".\",\"\").length()+@"),
        function("count", "s->System.out.printf(\"%d\",s.replaceAll(\"[^#]\",\"\").length()+@)"),
        function("count", "s->System.out.print(s.replaceAll(\"[^#]\",\"\").length()+@);"),
        function("sum", "a->{int n=@;for(int x:a)n+=x;return\"\"+n;}"),
        function("sum", "long f(long[]a){long n=@;for(var x:a)n+=x;return n;}"),
        function("sum", "static int f(int...a){return java.util.Arrays.stream(a).sum()+@;}"),
        function(
            "sum",
            "import java.util.*;int f(List<Integer>a){return g(a,0);}int g(List<Integer>a,int i){return i<a.size()?a.get(i)+g(a,i+1):@;}"),
        function(
            "sum",
            "<T extends java.util.List<Integer>>int f(T a){int n=@;for(int x:a)n+=x;return n;}"),
        function("sum", "import java.util.stream.*;a->IntStream.of(a).sum()+@"),
        function("sum", "s->s.sum()+@"),
        function("sum", "a->{double n=@;for(int x:a)n+=x;return n;}"),
        function(
            "sum",
            "java.util.function.ToIntFunction<int[]>f=a->java.util.Arrays.stream(a).sum()+@;"),
        function(
            "sum", "class Solution{public int sum(int[]a){int n=@;for(int x:a)n+=x;return n;}}"),
        function("sort", "a->java.util.Arrays.stream(a).sorted().skip(@).toArray()"),
        function("sort", "l->l.stream().sorted().skip(@).toList()"),
        function("sort", "s->s.sorted().skip(@)"),
        function("sort", "a->java.util.Arrays.sort(a,@,a.length)"),
        function("sort", "l->l.subList(@,l.size()).sort(null)"),
        function("even", "a->a[0]%2==@"),
        function("repeat", "(s,n)->s.repeat(n+@)"),
        function("repeat", "s->n->s.repeat(n+@)"),
        function("repeat", "String f(String s,int n){return s.repeat(n+@);}"),
        function("repeat", "s->n->s.repeat(n+@).toCharArray()"),
        function("big", "n->n.add(n.ONE.shiftLeft(@))"),
        function("none", "v->\"1\\n2\\n3\".substring(@)"),
        function("none", "()->new int[]{1+@,2,3}"),
        function("none", "void f(){for(int i=@;i++<3;)System.out.println(i);}"));
  }

  @ParameterizedTest(name = "{1}: {2}")
  @MethodSource({"programs", "functions"})
  void passesWhenRightAndFailsWhenWrong(String puzzle, Delivery delivery, String source) {
    Scorecard right = JUDGES.get(puzzle).judge(Entry.of(source.replace("@", "0")));
    Scorecard wrong = JUDGES.get(puzzle).judge(Entry.of(source.replace("@", "1")));

    if (right.verdict() == Verdict.REFUSED) {
      Fixtures.assumeSandbox();
    }
    assertWithMessage("%s", right.failure()).that(right.verdict()).isEqualTo(Verdict.PASS);
    assertThat(right.convention().orElseThrow().delivery()).isEqualTo(delivery);
    assertWithMessage("%s", wrong.failure()).that(wrong.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
  }

  @ParameterizedTest
  @CsvSource({
    "length, String::length, PASS",
    "length, String::hashCode, WRONG_ANSWER",
    "repeat, String::repeat, PASS",
    "sort, java.util.Arrays::sort, PASS",
    "sort, java.util.Collections::reverse, WRONG_ANSWER"
  })
  void takesMethodReferences(String puzzle, String source, Verdict verdict) {
    assertThat(JUDGES.get(puzzle).judge(Entry.of(source)).verdict()).isEqualTo(verdict);
  }
}
