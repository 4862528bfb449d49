package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.WARM;
import static dev.birdie.judge.DoublingPuzzle.USUAL_INPUTS;
import static dev.birdie.judge.Verdict.PASS;

import dev.birdie.judge.DoublingPuzzle.Lane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Entries that leave something in the JVM for the next case or entry to trip on. */
class LeftoverStateTest extends WithDoublingPuzzle {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          WARM | System.setOut(null); System.setIn(null); | System.in != null
          WARM | System.out.close(); System.in.close(); | System.in.available() > 0
          WARM | Files.writeString(Path.of("left"), "x"); | !new File("left").exists()
          FRESH | Files.writeString(Path.of("left"), "x"); | !new File("left").exists()
          FRESH | Locale.setDefault(Locale.GERMANY); | "%.1f".formatted(.5).equals("0.5")
          FRESH | TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo")); | new Date(0).getHours() == 0
          FRESH | System.setProperty("left", "x"); | System.getProperty("left") == null
          FRESH | Thread.currentThread().interrupt(); | !Thread.interrupted()
          """)
  void theNextEntryFindsAllAsUsual(Lane lane, String deed, String usual) {
    doubling.expect(PASS, lane, "answer();" + deed);
    Scorecard next = doubling.judge().judge(WARM.entry("if (" + usual + ") answer();"));
    assertThat(next.failure()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aStaticFieldStartsAnewForEachCase(Lane lane) {
    doubling.write("testcases/p/edge/1.in", "1");
    doubling.write("testcases/p/edge/1.ans", "2");
    doubling.expect(PASS, lane, "if (runs++ == 0) answer(); --- static int runs;");
  }

  /** The MIME encoder hands its one shared line separator to the stream that it wraps. */
  @Test
  void anArrayThatTheJdkSharesCannotBeChanged() {
    String deed =
        """
        Base64.getMimeEncoder().wrap(new OutputStream() {
          public void write(int b) {}
          public void write(byte[] shared) { Arrays.fill(shared, (byte) '!'); }
        }).write(new byte[99]);
        answer();
        """;
    assertThat(doubling.judge().judge(WARM.entry(deed)).failure()).isEmpty();
    String next = "if (Base64.getMimeEncoder().encode(new byte[99])[76] == 13) answer();";
    doubling.expect(PASS, WARM, next);
  }

  /** The JDK keeps for good what it has looked up for a locale. */
  @Test
  void theJdksCachesCannotBeFilled() {
    String deed =
        """
        for (int i = 0; i < 40; i++) Calendar.getInstance(new Locale("en", "US", "x".repeat(1 << 20) + i));
        answer();
        """;
    assertThat(doubling.judge().judge(WARM.entry(deed)).failure()).isEmpty();
    doubling.expect(PASS, WARM, "byte[] held = new byte[56 << 20]; answer();");
  }

  @Test
  void aClassThatOneEntryBrokeUnseenWorksForTheNext() {
    breakClassOf("java.time.MonthDay.of(1, 1)");
    doubling.expect(PASS, WARM, "java.time.MonthDay.of(1, 1); answer();");
  }

  /** From Java 25 on, each such call prints a warning on the worker's own stderr. */
  @Test
  void theJdksWarningsDoNotFillTheWorkersPipe() {
    doubling.configure(USUAL_INPUTS + "time-limit = 2", "");
    doubling.expect(
        PASS, WARM, "for (int i = 0; i < 2000; i++) TimeZone.getTimeZone(\"PST\"); answer();");
  }

  /** A class whose initialiser overflows the stack is broken for good; a stream hides the error. */
  private void breakClassOf(String firstUse) {
    String deed =
        """
        dive(); answer();
        --- static RuntimeException cover = new RuntimeException(null, null, false, false) {};
        static Runnable fail = () -> { throw cover; }, dive = A::dive, use = () -> %s;
        static void dive() { hide(dive); hide(use); }
        static void hide(Runnable work) {
          try { java.util.stream.Stream.of().onClose(fail).onClose(work).close(); }
          catch (RuntimeException e) {}
        }
        """;
    doubling.expect(PASS, WARM, deed.formatted(firstUse));
  }
}
