package dev.birdie.course.settings;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.convention.Delivery;
import dev.birdie.course.CourseFixture;
import dev.birdie.course.compare.Comparison;
import dev.birdie.course.compare.TokenComparison;
import dev.birdie.shape.Range;
import dev.birdie.shape.Shape;
import dev.birdie.shape.ShapeTest;
import dev.birdie.source.Form;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest extends CourseFixture {
  private static final String EVERY_KEY =
      """
        title = "Größe"
        rules = "contest"
        case-sensitive = true
        float-relative-tolerance = 1e-9
        time-limit = 0.25
        generated-cases = 1_000
        forms = ["lambda"]
        inputs = ["parameters", "fixed-path"]
        checker-arguments = ["-x", 3]
        proving-cases = 500
        proving-time = 2.5
        protocol = "testlib"
        passes = 1
        [input]
        shape = "grid"
        chars = "# "
        rows = 3
        cols = [1, 0x10]
        own-chars = true
        final-newline = "never"
        [limits]
        source-kib = 1
        compile-time = 2
        compile-memory-mib = 300
        total-time = 4.5
        memory-mib = 50
        native-memory-mib = 60
        threads = 7
        stack-mib = 8
        output-mib = 9
        scratch-mib = 4096
        helper-time = 9
        helper-memory-mib = 70
        """;

  private Settings read(String toml) throws IOException {
    write("reference/sum/puzzle.toml", toml);
    return course.puzzle("sum").settings();
  }

  @Test
  void anEmptyFileGivesTheDefaults() throws IOException {
    assertThat(read(""))
        .isEqualTo(
            new Settings(
                "sum",
                Rules.GOLF,
                SiteRules.USUAL,
                Comparison.GOLF,
                Limits.DEFAULT,
                Shape.TEXT,
                false,
                Settings.FinalNewline.EITHER,
                Routes.ALL,
                200,
                new Settings.Proving(18_000, 100_000, Duration.ofSeconds(10)),
                new Judging(Optional.empty(), 1, Limits.DEFAULT, List.of()),
                NamedFiles.NONE));
  }

  @Test
  void everyKeyIsRead() throws IOException {
    Settings expected =
        new Settings(
            "Größe",
            Rules.CONTEST,
            SiteRules.USUAL,
            new TokenComparison(true, false, OptionalDouble.empty(), OptionalDouble.of(1e-9)),
            new Limits(
                1024,
                Duration.ofSeconds(2),
                300,
                Duration.ofMillis(250),
                Duration.ofMillis(4500),
                50,
                60,
                7,
                8,
                9 << 20,
                1L << 32),
            ShapeTest.grid("# ", new Range(3, 3), new Range(1, 16)),
            true,
            Settings.FinalNewline.NEVER,
            new Routes(
                Rules.CONTEST,
                Optional.of(Set.of(Form.LAMBDA)),
                Optional.of(Set.of(Delivery.PARAMETERS, Delivery.FIXED_PATH))),
            1000,
            new Settings.Proving(500, 500, Duration.ofMillis(2500)),
            new Judging(
                Optional.of(Protocol.TESTLIB),
                1,
                new Limits(
                    128 << 10,
                    Duration.ofSeconds(5),
                    512,
                    Duration.ofSeconds(9),
                    Duration.ofSeconds(120),
                    70,
                    256,
                    128,
                    64,
                    9 << 20,
                    1L << 32),
                List.of(
                    new CaseGroup(
                        "",
                        Optional.of(List.of("-x", "3")),
                        Optional.empty(),
                        Map.of(),
                        Optional.empty(),
                        Optional.empty()))),
            NamedFiles.NONE);
    assertThat(read(EVERY_KEY)).isEqualTo(expected);
    assertThat(read("\uFEFF" + EVERY_KEY.strip().replace("\n", "\r\n"))).isEqualTo(expected);
  }

  @Test
  void aWholeNumberMayHaveAPoint() throws IOException {
    assertThat(read("generated-cases = 300.0").generatedCases()).isEqualTo(300);
  }

  @Test
  void theTotalTimeGrowsWithTheTimeForACase() throws IOException {
    assertThat(read("time-limit = 30").limits().totalTime()).isEqualTo(Duration.ofSeconds(600));
  }

  @ParameterizedTest
  @ValueSource(
      longs = {
        Long.MIN_VALUE,
        -1_000_000_000_000_000_000L,
        -3_000_000_000L,
        3_000_000_000L,
        999_999_999_999_999_999L,
        1_234_567_890_123_456_789L,
        Long.MAX_VALUE
      })
  void longBoundsAreExact(long bound) throws IOException {
    assertThat(
            read("[input]\nshape='ints'\ncount=[0,2]\nrange=[" + bound + "," + bound + "]").shape())
        .isEqualTo(ShapeTest.ints(new Range(0, 2), new Range(bound, bound)));
  }

  @Test
  void argumentsKeepTheirOrderAndBounds() throws IOException {
    Shape shape =
        read("[input]\nshape='arguments'\n[[input.argument]]\ntype='string'\nchars='ab'\n[[input.argument]]\nname='n'\ntype='int'\nrange=[1,3]")
            .shape();
    assertThat(shape.problem("abba\n3\n")).isEmpty();
    assertThat(shape.problem("abba\n4\n").orElseThrow()).contains("line 2 (n)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      time_limit = 1 | Did you mean time-limit?
      rules = 'gulf' | Did you mean golf?
      time-limit = '5' | time-limit must be a number
      time-limit = 0 | time-limit must be a number from 0.001
      time-limit = nan | time-limit must be a number
      title = 3 | title must be a string
      title = 'a';title = 'b' | is not valid TOML
      title = 'a';rules = golf | is not valid TOML near line 2
      forms = [] | no entry could pass
      forms = ['lamda'] | Did you mean lambda?
      generated-cases = 1.5 | must be a whole number
      generated-cases = '5' | must be a whole number
      case-sensitive = 1 | must be true or false
      rules = 0 | rules must be a string
      checker-arguments = [true] | checker-arguments must be a list of strings
      compare = 'token' | Did you mean tokens?
      [limits];thread = 1 | limits.thread is not a known key. Did you mean threads?
      [input];shape = 'ints';count = 1;range = [0, 9223372036854775808] | input.range must be
      [input];shape = 'arguments';[[input.argument]];type = 'int';count = 1 | no meaning for type = "int"
      input = 3 | input must be a table
      compare = 'exact';float-tolerance = 1 | works only with compare
      float-tolerance = 1;float-absolute-tolerance = 2 | clashes
      memory-mib = 100 | under a [limits] line
      shape = 'ints' | under an [input] line
      [input];time-limit = 1 | belongs at the top
      [limits];total-time = 1 | less than the time-limit
      [input];rows = [1, 2] | no meaning for shape = "text"
      [input];shape = 'ints';count = [1, 2] | input.range is missing
      [input];shape = 'ints';count = [2, 1] | the smaller first
      [input];shape = 'ints';count = [] | two whole numbers
      [input];shape = 'grid';chars = '##' | each once
      [input];shape = 'grid';chars = '#';rows = 5000;cols = 5000 | over 1000000 characters
      [input];shape = 'arguments' | [[input.argument]]
      [input];shape = 'arguments';[[input.argument]];type = 'int';rows = 1 | is not a known key
      [input];shape = 'arguments';[[input.argument]];type = 'int';range = [0, 3000000000] | input.argument[1].range must be
      """)
  void aMistakeNamesTheFileAndTheCause(String toml, String cause) {
    String message = refusal(() -> read(toml.replace(';', '\n')));
    assertThat(message).contains("reference/sum/puzzle.toml");
    assertThat(message).contains(cause);
  }
}
