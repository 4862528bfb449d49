package dev.birdie.course.loose;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Bytes;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Rules;
import dev.birdie.judge.Fixtures;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestSetTest {
  @TempDir Path folder;

  private static TestSet read(Path path) {
    return TestSet.read(path, InputStream.nullInputStream());
  }

  /** Each file holds its own name. */
  private Path zip(String names) throws IOException {
    Path zip = folder.resolve("tests.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (String name : names.split(" ")) {
        out.putNextEntry(new ZipEntry(name));
        out.write(name.getBytes(UTF_8));
      }
    }
    return zip;
  }

  private static String contents(TestSet tests) {
    return tests.cases().stream()
        .map(each -> each.inputText() + each.expectedText())
        .collect(Collectors.joining())
        .strip()
        .replace('\n', ' ');
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2.in 2.out 10.in 10.ans",
        "input1.txt output1.txt input2.txt output2.txt",
        "in1.txt ans1.txt",
        "01 01.a 02 02.a 02a 02a.a",
        "Input1.txt Output1.txt",
        "sample_input_1.txt sample_output_1.txt",
        "1_in.txt 1_out.txt",
        "1.in 1.out sample_input.txt sample_output.txt",
        "in/1.txt out/1.txt in/2.txt out/2.txt",
        "in/01 out/01",
        "in/a.in out/a.out",
        "I.1 O.1 I.2 O.2",
        "input/input00.txt output/output00.txt",
        "sum/sum.1.in sum/sum.1.out",
        "sum/sum.in.1a sum/sum.out.1a sum/sum.dummy.in.1 sum/sum.dummy.out.1",
        "input/1.in input/1.out",
        "input.txt output.txt"
      })
  void eachNamingPairsItsFilesInAFolderAndAZip(String names) throws IOException {
    for (String name : names.split(" ")) {
      Fixtures.write(folder.resolve("tests").resolve(name), name);
    }

    assertThat(contents(read(folder.resolve("tests")))).isEqualTo(names);
    assertThat(contents(read(zip(names + " README.md __MACOSX/._1.in")))).isEqualTo(names);
  }

  @ParameterizedTest
  @CsvSource({
    "1.in 1.out ../2.in, leads outside",
    "1.in 1.out /2.in, leads outside",
    "in1.txt ans1.txt in2.txt, in2.txt has no answer",
    "1.in 1.out 2.out, 2.out is an answer with no input",
    "1.in 1.out 2.IN, would be skipped",
    "1.in 1.out in1.txt out1.txt, is for the same case",
    "a/a.in.1 a/a.out.1 b/b.in.1 b/b.out.1, several problems"
  })
  void aSlipIsRefused(String names, String message) throws IOException {
    Path zip = zip(names);

    assertThat(assertThrows(UsageException.class, () -> read(zip)))
        .hasMessageThat()
        .contains(message);
  }

  @Test
  void aPairThatIsLeftOutIsNamed() throws IOException {
    TestSet tests = read(zip("input.txt output.txt input2.txt output2.txt README.md"));

    assertThat(contents(tests)).isEqualTo("input2.txt output2.txt");
    assertThat(Iterables.getOnlyElement(tests.reading())).endsWith(": input.txt, output.txt.");
  }

  @Test
  void aFolderInAZipCanBeNamed() throws IOException {
    assertThat(contents(read(zip("a/a.in.1 a/a.out.1 b/b.in.1 b/b.out.1").resolve("b"))))
        .isEqualTo("b/b.in.1 b/b.out.1");
  }

  @Test
  void aZipThatUnpacksTooFarIsRefused() throws IOException {
    Path zip = zip("1.in 1.out");
    byte[] bytes = Files.readAllBytes(zip);
    int directory = Bytes.indexOf(bytes, new byte[] {'P', 'K', 1, 2});
    bytes[directory + 27] = 0x20; // The top byte of the unpacked size.
    Files.write(zip, bytes);

    assertThat(assertThrows(UsageException.class, () -> read(zip)))
        .hasMessageThat()
        .contains("over 256 MiB");
  }

  @Test
  void theFingerprintFollowsTheCasesOptionsAndPrograms() {
    TestSet one = read(Fixtures.write(folder.resolve("c"), "1 -> 2"));
    TestSet other = read(Fixtures.write(folder.resolve("c"), "1 -> 3"));
    Path program = Fixtures.write(folder.resolve("P.java"), "n->n");
    OptionalDouble none = OptionalDouble.empty();

    assertThat(
            Stream.of(
                    new LoosePuzzle(one),
                    new LoosePuzzle(other),
                    new LoosePuzzle(one, Rules.CONTEST, none, List.of(), Map.of()),
                    new LoosePuzzle(one, Rules.GOLF, OptionalDouble.of(1), List.of(), Map.of()),
                    new LoosePuzzle(one, Rules.GOLF, none, List.of("time-limit = 1"), Map.of()),
                    new LoosePuzzle(
                        one, Rules.GOLF, none, List.of(), Map.of(Role.CHECKER, program)))
                .map(each -> each.puzzle().fingerprint()))
        .containsNoDuplicates();
  }
}
