package dev.birdie.speed;

import dev.birdie.course.TestCase;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** The courses and entries that the benchmarks use. */
final class SpeedCourses {
  static final String CROSSWORD = "crossword-words";

  private static final String COUNT =
      "int n=0,w=s.indexOf(10)+1,i=0;for(;i<s.length();i++)for(int d:new int[]{1,w})"
          + "if(s.charAt(i)==32&&(i<d||s.charAt(i-d)!=32)&&i+d<s.length()&&s.charAt(i+d)==32)n++;";

  static final String LAMBDA = "s->{" + COUNT + "return n;}";
  static final String METHOD = "int f(String s){" + COUNT + "return n;}";
  static final String PROGRAM =
      program("var s=new String(System.in.readAllBytes());" + COUNT + "System.out.println(n);");

  /** As contest programmers write it: a property, static state and a thread with a large stack. */
  static final String TEMPLATE =
      """
  import java.io.*; import java.util.*;
  public class Entry implements Runnable {
    static BufferedReader in; static PrintWriter out;
    public static void main(String[] args) { %%s }
    public void run() {
      try {
        in = new BufferedReader(System.getProperty("LOCAL") == null
            ? new InputStreamReader(System.in) : new StringReader("#"));
        out = new PrintWriter(System.out);
        String s = "";
        for (String line; (line = in.readLine()) != null; ) s += line + "\\n";
        %s
        out.println(n);
        out.close();
      } catch (IOException e) { throw new UncheckedIOException(e); }
    }
  }"""
          .formatted(COUNT);

  static final String ON_A_THREAD =
      TEMPLATE.formatted("new Thread(null, new Entry(), \"\", 1 << 26).start();");
  static final String ON_MAIN = TEMPLATE.formatted("new Entry().run();");
  static final String BY_REFLECTION =
      TEMPLATE.formatted(
          "try { Object it = Class.forName(\"Entry\").getConstructor().newInstance(); it.getClass().getMethod(\"run\").invoke(it); } catch (Exception e) {}");
  static final String ENDS_IN_AN_ERROR =
      PROGRAM.replace("println(n);", "println(n);throw new Error();");
  static final String LARGE_GRAPH =
      program(
          "int n=1000000;var r=new java.util.Random(1);var g=new java.util.ArrayList<java.util.List<Integer>>();"
              + "for(int i=0;i<n;i++)g.add(new java.util.ArrayList<>());for(int i=0;i<4*n;i++)g.get(r.nextInt(n)).add(r.nextInt(n));"
              + "var q=new java.util.ArrayDeque<>(g.get(0));var s=new java.util.BitSet();while(!q.isEmpty())for(int y:g.get(q.poll()))"
              + "if(!s.get(y)){s.set(y);q.add(y);}System.out.println(s.cardinality());");

  static final String BOXED_COUNTS =
      program(
          "long x=1,n=0;var m=new java.util.HashMap<Long,Long>();for(int i=0;i<400000000;i++){"
              + "x=x*6364136223846793005L+1442695040888963407L;n+=x>>>40;"
              + "if(i%32==0)m.merge(x>>>48,1L,Long::sum);}System.out.println(n+m.size());");

  static final String SIEVE =
      program(
          "int n=0;for(int k=0;k<4;k++){var s=new boolean[50000000];for(int i=2;i<s.length;i++)"
              + "if(!s[i]){n++;for(long j=1L*i*i;j<s.length;j+=i)s[(int)j]=true;}}"
              + "System.out.println(n);");

  static final String LARGE_TREE =
      program(
          "var m=new java.util.TreeMap<Integer,String>();var r=new java.util.Random(1);"
              + "for(int i=0;i<1000000;i++)m.put(r.nextInt(),\"v\"+i);System.out.println(m.size());");

  static final String READS_NUMBERS =
      program(
          "var r=new java.io.BufferedReader(new java.io.InputStreamReader(System.in));long n=0;"
              + "for(String l;(l=r.readLine())!=null;)n+=Long.parseLong(l);System.out.println(n);");

  private static int variants;

  private SpeedCourses() {}

  static String program(String body) {
    return "class Entry{public static void main(String[]a)throws Exception{" + body + "}}";
  }

  /** The same entry with another text, seed and class file, so that nothing of it is cached. */
  static String variant(String source) {
    variants++;
    return source.contains("int n=0,")
        ? source.replace("int n=0,", "int v=" + variants + ",n=0,")
        : source + "//" + variants;
  }

  /** A copy of a shipped puzzle with just so many stored cases, drawn from its shape. */
  static Path course(Path root, String puzzle, int stored) throws IOException {
    Judge shipped = Fixtures.judge(puzzle);
    for (String file : List.of("puzzle.toml", "Solver.java")) {
      Fixtures.write(
          root.resolve("reference").resolve(puzzle).resolve(file),
          Files.readString(shipped.puzzle().directory().resolve(file)));
    }
    List<String> inputs = shipped.generate(new SplittableRandom(), 0, stored);
    Path folder = Files.createDirectories(root.resolve("testcases/" + puzzle + "/official"));
    for (TestCase each : shipped.answer(inputs, Integer::toString)) {
      Files.write(folder.resolve(each.label() + ".in"), each.input());
      Files.write(folder.resolve(each.label() + ".ans"), each.expected());
    }
    return root;
  }

  /** Right entries to a shipped puzzle, in all three forms. */
  static List<String> sources(String puzzle) {
    return puzzle.equals(CROSSWORD)
        ? List.of(PROGRAM, METHOD, LAMBDA)
        : Fixtures.SHIPPED.entries(puzzle).files().stream()
            .filter(file -> file.toString().matches(".*-(stdin|method|lambda).java"))
            .map(file -> EntryText.read(file).text())
            .toList();
  }

  /** Distinct entries, ten to a golfer, as submit stores them. */
  static void addEntries(Path course, String puzzle, int count) {
    List<String> forms = sources(puzzle);
    for (int i = 0; i < count; i++) {
      String name = "golf/%s/scan-%d/20260101T000000.%03dZ".formatted(puzzle, i / 10, i % 10);
      Fixtures.write(course.resolve(name + ".java"), variant(forms.get(i % 3)));
      Fixtures.write(course.resolve(name + ".toml"), "java = 17\n");
    }
  }

  /** A plain folder with one case: so many megabytes of numbers, and their sum. */
  static Path numbers(Path folder, int megabytes) {
    long[] numbers =
        new SplittableRandom().longs(megabytes * 100_000L, 100_000_000, 1_000_000_000).toArray();
    Fixtures.write(
        folder.resolve("1.in"),
        Arrays.stream(numbers).mapToObj(n -> n + "\n").collect(Collectors.joining()));
    Fixtures.write(folder.resolve("1.ans"), Arrays.stream(numbers).sum() + "\n");
    return folder;
  }
}
