package dev.birdie.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.settings.Limits;
import dev.birdie.shape.ParameterType;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Layout;
import dev.birdie.worker.protocol.Request;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Typical work, given to a worker so that its class archive holds what entries need. */
final class Training {
  private static final Limits LIMITS = Limits.DEFAULT;
  private static final String INPUT = "3 1 4\n";
  private static final Feed FEED =
      new Feed(INPUT.getBytes(UTF_8), List.of(INPUT), Map.of(), INPUT.getBytes(UTF_8));

  private static final String PROGRAM =
      """
      import java.util.*;
      import java.io.*;
      public class A {
        record P(int x, long y) {}
        enum E { A, B }
        static int total;
        public static void main(String[] a) throws Exception {
          var s = new Scanner(System.in);
          List<P> ps = new ArrayList<>();
          Map<P, Integer> m = new HashMap<>();
          while (s.hasNextInt()) ps.add(new P(s.nextInt(), 2));
          ps.sort(Comparator.comparing(P::x));
          for (var p : ps) m.merge(p, 1, Integer::sum);
          switch (E.A) { case A -> total++; default -> total--; }
          try (var r = new BufferedReader(new InputStreamReader(System.in))) {
            r.lines().forEach(System.out::println);
          }
          int[][] g = new int[2][2];
          for (int i = 0; i < 2; g[i][i++] ^= i > 0 ? ~i : 'c' % 3) total += Math.abs(-i);
          System.out.printf("%d %s%n", total, "" + m + new java.math.BigInteger("7").pow(2));
          throw new IllegalStateException();
        }
      }""";

  private static final List<String> OTHERS =
      List.of(
          "void main(){for(var s:IO.readln().split(\" +\"))IO.print(s.replaceAll(\"(?=(.|\\\\d){1,2})\",\"$0\")+.5);}",
          "interface A{static void main(String[]a){for(int c:a[0].getBytes())System.out.print(c);}}",
          "int n;int f(String s){for(char c:s.toCharArray())n+=c;return s.matches(\"a\")?f(s):n;}",
          "s->s.lines().flatMapToInt(l->l.chars()).map(c->c%2).boxed().toList().size()",
          "s->{int n=0;for(int d:new int[]{1,2})if(s.charAt(d)>32&&(d<1||n>0))n++;return n;}",
          "a->{long n=0;for(int x:a)n+=x;return n;}",
          "class A{public static void main(String[]a)throws Exception{"
              + "java.nio.file.Files.readAllLines(java.nio.file.Path.of(\"in\"));}}",
"""
class A implements Runnable {
  static java.io.PrintWriter out = new java.io.PrintWriter(System.out);
  public static void main(String[] a) { new Thread(null, new A(), "", 1 << 26).start(); }
  public void run() { out.print(System.getProperty("a")); out.close(); }
}""",
"""
public class A {
  public static void main(String[] a) throws Exception {
    java.util.Locale.setDefault(java.util.Locale.US);
    Thread t = new Thread(() -> Thread.currentThread().getName());
    t.start();
    A.class.getMethod("hashCode").invoke(Class.forName("A").getConstructor().newInstance());
  }
}""",
          "s->s.nothing(");

  private Training() {}

  static void warm(WarmWorker worker, int release, Lane lane) {
    for (String source : Stream.concat(Stream.of(PROGRAM), OTHERS.stream()).toList()) {
      for (Build build : worker.compile(request(source, release), LIMITS).builds()) {
        if (build.program().lane().compareTo(lane) <= 0) {
          worker.run(invocation(build), Collections.nCopies(4, FEED));
        }
      }
    }
  }

  static void fresh(FreshWorker worker, WarmWorker compiler, int release) {
    for (Build build : compiler.compile(request(PROGRAM, release), LIMITS).builds()) {
      worker.run(invocation(build), List.of(FEED));
    }
  }

  private static Request.Compile request(String source, int release) {
    List<List<String>> types = List.of(List.of("java.lang.String"), List.of("int[]"));
    return new Request.Compile(source, List.of(), release, types, Request.Typings.LIKELIEST);
  }

  private static Invocation invocation(Build build) {
    EntryPoint point = build.entryPoints().get(0);
    ParameterType type =
        point.parameterTypes().contains("int[]") ? ParameterType.INT_ARRAY : ParameterType.STRING;
    Signature signature = new Signature(List.of(type), Signature.Split.WHOLE);
    Call call =
        point.form() == Form.PROGRAM
            ? Call.printing(point)
            : new Call(point, signature, Call.RETURNED, Layout.WORDS);
    return new Invocation(Side.COURSE, build.program(), call, LIMITS, Duration.ofMinutes(1));
  }
}
