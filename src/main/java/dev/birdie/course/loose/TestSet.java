package dev.birdie.course.loose;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.birdie.course.TestCase;
import dev.birdie.course.paste.Paste;
import dev.birdie.course.settings.Rules;
import dev.birdie.files.Disk;
import dev.birdie.shape.Inference;
import dev.birdie.shape.Shape;
import dev.birdie.shape.Value;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Cases from outside any course, and the settings that they suggest.
 *
 * @param compare the comparison's name, where the rules' own does not suit the answers
 * @param reading what the user should be told of how they were read
 */
public record TestSet(
    Path origin,
    List<TestCase> cases,
    Rules rules,
    Shape shape,
    Optional<String> compare,
    List<String> reading) {
  private static final int MOST_NAMED = 5;

  /** Reads a folder, a zip, a folder in a zip or a paste; {@code -} is a paste on stdin. */
  public static TestSet read(Path path, InputStream stdin) {
    return UsageException.whileReading(
        () -> {
          try {
            Optional<Path> zip = TestZip.holding(path);
            if (path.toString().equals("-")) {
              return of(path, Paste.read(stdin, "stdin"));
            } else if (zip.isPresent()) {
              return TestZip.read(zip.get(), path);
            } else if (Files.isDirectory(path)) {
              return TestFolder.read(path);
            }
            try (InputStream in = Files.newInputStream(path)) {
              return of(path, Paste.read(in, path.toString()));
            }
          } catch (IOException e) {
            throw Disk.cannotRead(path, e);
          }
        });
  }

  /** No case at all, as for a stress test. */
  public static TestSet none(Path origin) {
    return new TestSet(origin, List.of(), Rules.CONTEST, Shape.TEXT, Optional.empty(), List.of());
  }

  /** The one case of a stress test whose input is given. */
  public static TestSet ofAnswered(Path origin, String input, String answer) {
    TestCase only = TestCase.official("the input", input.getBytes(UTF_8), answer.getBytes(UTF_8));
    return new TestSet(
        origin, List.of(only), Rules.CONTEST, Shape.TEXT, Optional.empty(), List.of());
  }

  /** One input with no known answer, whose result is to be shown as a literal. */
  public static TestSet ofInput(Path origin, String input, Shape shape) {
    TestCase only = TestCase.official("the input", input.getBytes(UTF_8), new byte[0]);
    return new TestSet(origin, List.of(only), Rules.GOLF, shape, Optional.of("value"), List.of());
  }

  private static TestSet of(Path file, Paste paste) {
    return new TestSet(
        file,
        paste.cases(),
        Rules.GOLF,
        paste.shape(),
        Optional.of(paste.compare()),
        paste.reading());
  }

  static TestSet ofFiles(Path origin, List<TestCase> cases, Pairing pairing) {
    List<String> rest = pairing.leftOut();
    String leftOut =
        "Left out, as not named like the two files of a case: "
            + String.join(", ", Iterables.limit(rest, MOST_NAMED))
            + (rest.size() > MOST_NAMED ? " and more." : ".");
    if (cases.isEmpty()) {
      throw new UsageException(
          origin
              + " has no cases. Put in pairs of files such as 1.in and 1.ans, or input1.txt and output1.txt."
              + (rest.isEmpty() ? "" : " " + leftOut));
    }
    return new TestSet(
        origin,
        cases,
        Rules.CONTEST,
        Shape.TEXT,
        Optional.empty(),
        rest.isEmpty() ? List.of() : List.of(leftOut));
  }

  private static boolean isList(String line) {
    return line.startsWith("[")
        && CharMatcher.anyOf("[]").negate().matchesAnyOf(line)
        && Value.tryParse(line, false).isPresent();
  }

  /** The shape that the examples have, from which more like them can be made. */
  Shape inferredShape() {
    List<String> inputs =
        cases.stream().filter(each -> !each.isLarge()).map(TestCase::inputText).toList();
    // A contest's format would take a list for a word, which no array parameter can get.
    if (!shape.isText()
        || inputs.isEmpty()
        || inputs.stream().flatMap(String::lines).anyMatch(TestSet::isList)) {
      return shape;
    }
    Shape inferred = Inference.ofTexts(inputs);
    // The large ones are too slow to search, but a case that is outside its shape gets no verdict.
    return cases.stream()
            .filter(TestCase::isLarge)
            .allMatch(each -> inferred.problem(each.inputText()).isEmpty())
        ? inferred
        : shape;
  }
}
