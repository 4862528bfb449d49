package dev.birdie.course.paste;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.TestCase;
import dev.birdie.files.TextFile;
import dev.birdie.shape.Shape;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The cases of a text as a post gives them.
 *
 * @param compare the name of the comparison that suits the answers
 * @param reading how it was read, and then each line on which that took a decision
 */
public record Paste(List<TestCase> cases, Shape shape, String compare, List<String> reading) {
  public static final int MAX_MIB = 4;

  /** The first that finds a case is the paste's. */
  private static final List<PasteStyle> STYLES =
      List.of(
          new BlockStyle(),
          new TableStyle(true),
          new TruthStyle(),
          new ArrowStyle(),
          new TableStyle(false));

  private static final Map<String, String> COMPARED =
      Map.of(
          "golf", "as text",
          "exact", "as exact text",
          "truthy", "as truthy or falsy",
          "value", "as values");

  /** Reads a stream that may be a pipe; a fault is a {@link BadInputException} with the line. */
  public static Paste read(InputStream in, String name) throws IOException {
    Found found = find(in, name);
    return of(found.cases, name + " as " + found.style.name(), found.doubts);
  }

  /** The cases as their style found them. */
  record Found(List<PastedCase> cases, PasteStyle style, Doubts doubts) {}

  static Found find(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes((MAX_MIB << 20) + 1);
    if (bytes.length > MAX_MIB << 20) {
      throw new UsageException(
          name
              + " is over the limit of "
              + MAX_MIB
              + " MiB. Put large cases in a folder or a zip.");
    }
    List<PasteLine> lines = PasteLine.of(new String(TextFile.normalise(bytes, name), UTF_8));
    for (PasteStyle style : STYLES) {
      Doubts doubts = new Doubts(name);
      List<PastedCase> found = style.read(lines, doubts);
      if (!found.isEmpty()) {
        return new Found(Bullets.dropped(found, doubts), style, doubts);
      }
    }
    throw new UsageException(
        name
            + " has no cases that Birdie can read. Write one to a line, as in `[1,2,3], 4 -> true`, or as a table, under Truthy and Falsy, or under Input and Output.");
  }

  private static Paste of(List<PastedCase> found, String source, Doubts doubts) {
    PastedInputs inputs = PastedInputs.read(found, doubts);
    PastedAnswers answers = PastedAnswers.read(found, doubts);
    List<TestCase> cases = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    for (int i = 0; i < found.size(); i++) {
      int line = found.get(i).line();
      String input = inputs.texts().get(i);
      String answer = answers.texts().get(i);
      if (!UTF_8.newEncoder().canEncode(answer)) {
        throw doubts.error(
            line, "the answer has half of a surrogate pair, which no entry can print. Remove it.");
      }
      Integer twin = seen.putIfAbsent(input, i);
      if (twin != null && !answers.texts().get(twin).equals(answer)) {
        doubts.note(
            line, "has the input of line " + found.get(twin).line() + ", but another answer.");
      }
      cases.add(TestCase.official("line " + line, input.getBytes(UTF_8), answer.getBytes(UTF_8)));
    }
    List<String> reading = new ArrayList<>();
    reading.add(
        "Read %d case%s from %s.".formatted(cases.size(), cases.size() == 1 ? "" : "s", source));
    reading.add(
        "%s gives %s and expects %s, compared %s."
            .formatted(
                cases.get(0).label(),
                described(inputs),
                excerpt(answers.texts().get(0)),
                COMPARED.get(answers.compare())));
    reading.addAll(doubts.notes());
    return new Paste(List.copyOf(cases), inputs.shape(), answers.compare(), List.copyOf(reading));
  }

  private static String described(PastedInputs inputs) {
    String first = inputs.texts().get(0);
    if (inputs.shape().isText()) {
      return "the text " + excerpt(first);
    }
    return first.lines().map(Paste::excerpt).collect(Collectors.joining(", "))
        + inputs.shape().signatureNames().stream()
            .findFirst()
            .map(types -> " as " + types)
            .orElse("");
  }

  private static String excerpt(String lines) {
    return new Cell(0, lines.replaceFirst("\n\\z", ""), true).excerpt();
  }

  /**
   * Whether blocks are meant character for character; they are unless they hold lists or quotes.
   */
  static boolean isVerbatim(List<Cell> cells, Doubts doubts) {
    Cell block = cells.stream().filter(Cell::isBlock).findFirst().orElse(null);
    if (block == null) {
      return false;
    }
    boolean areLiterals =
        cells.stream().allMatch(Cell::isLiterals)
            && cells.stream().anyMatch(cell -> cell.text().matches("(?s)\\s*+[\\[\"].*"));
    if (areLiterals) {
      doubts.note(
          block.line(),
          "the block is read as literals. If it is exact text, write it as a string in quotes.");
    } else {
      cells.stream()
          .filter(cell -> !cell.isBlock() && cell.text().startsWith("\""))
          .forEach(
              cell ->
                  doubts.note(
                      cell.line(), "its quotes are kept, as other cases are blocks of text."));
    }
    return !areLiterals;
  }

  static String lines(Cell cell) {
    return cell.text().isEmpty() ? "" : cell.text() + "\n";
  }
}
