package dev.birdie.worker.guard;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.StaticState;
import dev.birdie.worker.shim.World;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The oracle is the JVM's own initialisation of newly loaded classes. */
class ResettableClassesTest {
  private static final int TYPES = 5;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16})
  void classesThatUseEachOtherStartInTheJvmsOrder(int seed) throws Exception {
    Random random = new Random(seed);
    StringBuilder source = new StringBuilder();
    for (int type = 0; type < TYPES; type++) {
      String name = type == 0 ? "Main" : "T" + type;
      String text =
          type % 2 == seed % 2
              ? "interface %1$s { int[] x = {Log.say(\"%1$s\", %2$s)}; Object y = %3$s; class N implements %1$s { N(int n) { Log.bump(x); } }"
              : "class %1$s { static final int[] x = {Log.say(\"%1$s\", %2$s)}; static Object y = %3$s; static long z; %1$s(int n) { z++; } static class N { N(int n) { z += n; } }";
      source.append(text.formatted(name, use(random, seed), use(random, seed)));
      source.append(
          "static int f() { return Log.say(\"f\", 1); } public static void main(String[] a) {");
      source.append(
          "Log.say(\"main\", %s + %s + %s); } }"
              .formatted(use(random, seed), use(random, seed), use(random, seed)));
    }
    source.append(
        "class Log { static int n; static int say(String s, int v) { System.out.println(s + v); return ++n; } static int bump(int[] x) { return x == null ? -1 : x[0]++; } }");
    Snippet program = Snippet.ofSource(source.toString());
    assertThat(program.inspection().staticState()).isEqualTo(StaticState.RESETTABLE);
    String expected = program.runWarm("").stdout();
    ResettableClasses classes =
        ResettableClasses.of(Rewriter.forWarmLane(program.classes()), "Main", false).orElseThrow();
    Method main = classes.loader().uninitialised("Main").getMethod("main", String[].class);
    main.setAccessible(true);

    for (int run = 0; run < 3; run++) {
      try (World world = World.enter(Feed.ofStdin(new byte[0]), 1 << 20, 0, false)) {
        classes.initialise();
        main.invoke(null, (Object) null);
        classes.clear();
        assertWithMessage("%s", source)
            .that(new String(world.outcome(0, Cost.NONE).stdout(), UTF_8))
            .isEqualTo(expected);
      }
    }
  }

  private static String use(Random random, int seed) {
    int type = random.nextInt(TYPES);
    String name = type == 0 ? "Main" : "T" + type;
    String made = type % 2 == seed % 2 ? name + ".N" : name;
    return List.of(
            "Log.bump(%1$s.x)",
            "%1$s.f()",
            "(%1$s.y == null ? 2 : 3)",
            "((java.util.function.IntSupplier) %1$s::f).getAsInt()",
            "(new %2$s(Log.say(\"argument\", 0)) == null ? 0 : 4)",
            "(((java.util.function.IntFunction<?>) %2$s::new).apply(1) == null ? 0 : 5)")
        .get(random.nextInt(6))
        .formatted(name, made);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " <= ",
      quoteCharacter = '`',
      textBlock =
          """
      NONE <= --- static final int K = 1;
      RESETTABLE <= switch (D.U) { case U: } --- enum D { U(1), V(2) { }; final int d; D(int d) { this.d = d; } }
      LASTING <= --- enum D { U; int n; }
      LASTING <= --- enum D { U; final int[] n = {0}; }
      LASTING <= --- enum D { U; { out.print(1); } }
      LASTING <= --- static class B { static int[] x = {}; } static class C extends B {}
      LASTING <= --- interface I { int[] x = {}; default void f() {} }
      LASTING <= Main.class.getDeclaredFields(); --- static int n;
      LASTING <= IntStream.of().parallel(); --- static int n;
      """)
  void whatAResetCouldGetWrongIsLoadedAnew(StaticState expected, String snippet) {
    assertThat(Snippet.of(snippet).inspection().staticState()).isEqualTo(expected);
  }
}
