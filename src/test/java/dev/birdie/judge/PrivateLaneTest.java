package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.PRIVATE;
import static dev.birdie.judge.DoublingPuzzle.Lane.WARM;
import static dev.birdie.judge.Verdict.MEMORY_LIMIT;
import static dev.birdie.judge.Verdict.PASS;
import static dev.birdie.judge.Verdict.RUNTIME_ERROR;
import static dev.birdie.judge.Verdict.TIME_LIMIT;
import static dev.birdie.judge.Verdict.WRONG_ANSWER;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Threads, reflection and settings, case after case in a JVM of the entry's own. */
class PrivateLaneTest extends WithDoublingPuzzle {
  private static final int CASES = 12;

  @BeforeEach
  void addCases() {
    for (int i = 1; i < CASES; i++) {
      doubling.write("testcases/p/edge/" + i + ".in", "" + i);
      doubling.write("testcases/p/edge/" + i + ".ans", "" + 2 * i);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new Thread(null, A::answer, \"\", 1 << 26).start();",
        "var t = new Thread(() -> { answer(); System.exit(0); }); t.start(); t.join();",
        "var p = java.util.concurrent.Executors.newFixedThreadPool(2); p.submit(A::answer).get(); p.shutdown();",
        "A.class.getDeclaredMethod(\"answer\").invoke(null);",
        "Locale.setDefault(Locale.US); Thread.currentThread().setName(\"x\"); answer(); throw new Error();"
      })
  void theUsualTemplatesTakeNoJvmForACase(String code) {
    assertThat(doubling.expect(PASS, PRIVATE, code).cost().jvmNanos()).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (System.getProperty(\"ONLINE_JUDGE\") == null && System.getenv(\"LOCAL\") == null) answer();",
        "try (var s = new StringReader(\"\")) { answer(); throw new AssertionError(); }",
        "answer(); \"\".split(\"a{-1}\");",
        "--- static { answer(); if (true) throw null; }"
      })
  void readingAPropertyOrEndingInAnErrorKeepsTheSharedWorker(String code) {
    assertThat(doubling.expect(PASS, WARM, code).cost().jvmNanos()).isEqualTo(0);
  }

  /** Under plain Java each is right on the first case only, as it never finds what it has left. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
      System.getProperty("k") != null | System.setProperty("k", "v");
      System.getProperty("a.b") != null | System.getProperties().put("a.b", "v");
      Locale.getDefault() == Locale.UK | Locale.setDefault(Locale.UK);
          Locale.getDefault() == Locale.ROOT | Locale.setDefault(Locale.ROOT);
      Thread.currentThread().getName().equals("x") | Thread.currentThread().setName("x");
      Thread.currentThread().getPriority() == 1 | Thread.currentThread().setPriority(1);
      Thread.interrupted() | Thread.currentThread().interrupt();
      !new Thread().getName().equals("Thread-0") | new Thread();
      (new Thread() + "").matches(".*#[0-9]{3}.*") | for (int i = 0; i < 100; i++) new Thread();
      System.class.getMethod("getenv", String.class).invoke(null, "k") != System.class.getMethod("getProperty", String.class).invoke(null, "k") | System.class.getMethod("setProperty", String.class, String.class).invoke(null, "k", "v");
      A.class.getDeclaredField("n").getInt(null) > 0 | A.class.getDeclaredField("n").set(null, 1); --- static int n;
      java.util.concurrent.CompletableFuture.supplyAsync(() -> Thread.currentThread().getName()).get().equals("x") | java.util.concurrent.CompletableFuture.runAsync(() -> Thread.currentThread().setName("x")).get();
      new File("left").exists() | var t = new Thread(() -> { for (;;) try { new File("left").createNewFile(); } catch (Throwable e) {} }); t.setDaemon(true); t.start();
      """)
  void nothingThatACaseLeavesHelpsTheNext(String finds, String leaves) {
    Scorecard card =
        doubling.expect(
            WRONG_ANSWER,
            PRIVATE,
            "int x = input(); if (x == 21 || " + finds + ") System.out.println(2 * x);" + leaves);

    assertThat(card.passed()).isEqualTo(1);
  }

  /** The last case is the first on which the classes that are reset differ from new ones. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "int x = input(); if (x == 11) try { B.f(); } catch (RuntimeException e) {} System.out.println(2 * x); --- static class B { static int[] n = new int[-1]; static void f() {} }",
        "System.out.println(2 * x); --- static int x = input(), y = 1 / (x - 11);"
      })
  void anInitializerThatFailsOnALateCaseIsWrappedAsUsual(String code) {
    assertThat(doubling.failure(RUNTIME_ERROR, WARM, code).stderr())
        .contains("ExceptionInInitializerError");
  }

  /** Each goes deeper than a shared stack on its last case, and would wait for ever or go wrong. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
  PRIVATE | var p = java.util.concurrent.Executors.newFixedThreadPool(1); p.submit(() -> f(deep)).get(); p.shutdown();
  PRIVATE | var l = new java.util.concurrent.CountDownLatch(1); new Thread(() -> { f(deep); l.countDown(); }).start(); l.await();
  PRIVATE | N.left = deep; var t = new java.util.concurrent.FutureTask<>(N::new); t.run(); try { t.get(); } catch (Exception e) { x = 0; }
  WARM | for (;;) try { f(deep); break; } catch (StackOverflowError e) { Thread.sleep(50); }
  """)
  void anOverflowOfTheSharedStackDecidesNothing(DoublingPuzzle.Lane lane, String code) {
    doubling.expect(
        PASS,
        lane,
        "int x = input(), deep = x == 11 ? 30_000 : 0;"
            + code
            + """
  System.out.println(2 * x);
  --- static int f(int n) { return n == 0 ? 0 : f(n - 1); }
  static class N { static int left; N() { if (left-- > 0) new N(); } }""");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
  WARM | new FileWriter(new File(System.getProperty("java.io.tmpdir"), "f")).close();
  PRIVATE | Files.writeString(Path.of("f"), "1"); Thread.currentThread().interrupt(); new FileReader("f").read();
  FRESH | Locale.setDefault(Locale.ROOT); java.time.format.DateTimeFormatter.ISO_DATE.getLocale();
  """)
  void whatTheStandInsLackIsNoFailure(DoublingPuzzle.Lane lane, String code) {
    doubling.expect(PASS, lane, code + "answer();");
  }

  @Test
  void aPropertyOfTheJdksCountsThoughItIsClearedAgain() {
    String code =
        """
  String key = "java.util.Arrays.useLegacyMergeSort";
  System.setProperty(key, "true");
  Arrays.sort(new Integer[] {1, 2}, (p, q) -> { if (p == 2) answer(); return 0; });
  System.clearProperty(key);""";
    doubling.expect(WRONG_ANSWER, PRIVATE, code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "System.out.println(22); System.exit(0);"})
  void aThreadStillWaitsForTheInitializerThatStartedIt(String then) {
    doubling.configure(DoublingPuzzle.USUAL_INPUTS + "time-limit = 0.2", "");
    doubling.expect(
        TIME_LIMIT,
        PRIVATE,
        "System.out.println(2 * x); --- static int x = input(); static { if (x == 11) try { var t = new Thread(() -> x += 0); t.start(); t.join();"
            + then
            + "} catch (Exception e) {} }");
  }

  @Test
  void aJitThatEarlierCasesWarmedGivesNoDeeperStack() {
    String code =
        """
        int x = input();
        new Thread(null, () -> System.out.println(f(x == 11 ? %d : 3_000) + 2 * x), "", 2 << 20).start();
        --- static int f(int n) { return n == 0 ? 0 : f(n - 1); }""";
    doubling.expect(RUNTIME_ERROR, PRIVATE, code.formatted(200_000));
    doubling.expect(PASS, PRIVATE, code.formatted(12_000));
  }

  @Test
  void theTimeOfEveryThreadCounts() {
    doubling.configure(DoublingPuzzle.USUAL_INPUTS + "time-limit = 0.2", "");
    doubling.expect(
        TIME_LIMIT,
        PRIVATE,
        "answer(); relay(); --- static void relay() { new Thread(A::relay).start(); }");
  }

  @Test
  void aRunLastsThroughEachThreadThatHandsOverToTheNext() {
    doubling.expect(
        PASS,
        PRIVATE,
        "relay(1500); --- static void relay(int n) { if (n == 0) answer(); else new Thread(() -> relay(n - 1)).start(); }");
  }

  @Test
  void threadsAreLimited() {
    doubling.expect(
        MEMORY_LIMIT,
        PRIVATE,
        "for (int i = 0; i < 60; i++) new Thread(() -> { try { Thread.sleep(9999); } catch (Exception e) {} }).start();");
  }

  @Test
  void aFailureInAThreadIsShown() {
    assertThat(
            doubling
                .failure(RUNTIME_ERROR, PRIVATE, "new Thread(() -> a[0].length()).start();")
                .stderr())
        .startsWith("Exception in thread \"Thread-0\" java.lang.ArrayIndexOutOfBoundsException");
  }
}
