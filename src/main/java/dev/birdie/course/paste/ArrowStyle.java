package dev.birdie.course.paste;

import dev.birdie.shape.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** {@code input -> answer}, where either side may go on over several lines. */
final class ArrowStyle implements PasteStyle {
  static final Pattern ARROW = Pattern.compile("--?>|==?>|[→⇒⟶↦]");
  private static final String NO_ARROW = "it has no arrow. Write it as `input -> answer`.";

  @Override
  public String name() {
    return "input -> answer";
  }

  static boolean hasArrow(PasteLine line) {
    return ARROW.matcher(Cell.masked(line.text())).find();
  }

  @Override
  public List<PastedCase> read(List<PasteLine> lines, Doubts doubts) {
    List<PastedCase> cases = new ArrayList<>();
    if (lines.stream().anyMatch(ArrowStyle::hasArrow)) {
      PasteLine.paragraphs(withoutFillers(lines, doubts))
          .forEach(each -> readParagraph(each, cases, doubts));
    }
    List<List<Cell>> rows =
        cases.stream().map(each -> List.of(each.inputs().get(0), each.answer())).toList();
    if (!rows.isEmpty() && Header.heads(rows.get(0), rows.subList(1, rows.size()))) {
      doubts.note(
          cases.remove(0).line(),
          "skipped as a header. If it is a case, put its strings in quotes.");
    }
    return cases;
  }

  /** Drops rules and ellipses where they can be no rows of a picture. */
  private static List<PasteLine> withoutFillers(List<PasteLine> lines, Doubts doubts) {
    List<PasteLine> arrows = lines.stream().filter(ArrowStyle::hasArrow).toList();
    List<List<Cell>> rows = arrows.stream().map(ArrowStyle::sides).toList();
    boolean hasHeader = Header.heads(rows.get(0), rows.subList(1, rows.size()));
    boolean areLiterals =
        rows.stream()
            .skip(hasHeader ? 1 : 0)
            .flatMap(List::stream)
            .allMatch(cell -> Comments.without(cell).isLiterals());
    List<PasteLine> kept = new ArrayList<>();
    for (PasteLine line : lines) {
      if (line.isFiller()
          && (areLiterals || hasHeader && line.number() == arrows.get(0).number() + 1)) {
        doubts.skip(line);
      } else {
        kept.add(line);
      }
    }
    return kept;
  }

  private static List<Cell> sides(PasteLine line) {
    MatchResult arrow = ARROW.matcher(Cell.masked(line.text())).results().findFirst().orElseThrow();
    return List.of(
        line.cell(line.text().substring(0, arrow.start())),
        line.cell(line.text().substring(arrow.end())));
  }

  private static void readParagraph(List<PasteLine> lines, List<PastedCase> cases, Doubts doubts) {
    int[] arrows = IntStream.range(0, lines.size()).filter(i -> hasArrow(lines.get(i))).toArray();
    int from = 0;
    for (int i = 0; i < arrows.length; i++) {
      PasteLine line = lines.get(arrows[i]);
      MatchResult arrow = arrowOf(line, doubts);
      String left = line.text().substring(0, arrow.start());
      String right = line.text().substring(arrow.end());
      List<PasteLine> after =
          lines.subList(arrows[i] + 1, i + 1 < arrows.length ? arrows[i + 1] : lines.size());
      if (left.isBlank() && right.isBlank() && (arrows.length > 1 || lines.size() == 1)) {
        throw doubts.error(
            line.number(),
            "it is not clear which lines go with this arrow. Put blank lines between cases, and none inside one.");
      }
      if (line.text().strip().matches("(#|//) .*")) {
        doubts.note(
            line.number(), "read as a case, as it has an arrow. Delete it if it is a comment.");
      }
      Cell input = input(lines.subList(from, arrows[i]), line, left, arrows.length == 1, doubts);
      List<PasteLine> rest = right.isBlank() ? after : continuation(right, after);
      Cell answer =
          right.isBlank() && !rest.isEmpty()
              ? Cell.block(rest)
              : line.cell(right + "\n" + PasteLine.join(rest));
      if (left.isBlank() && right.isBlank() && (input.text().isEmpty() || rest.isEmpty())) {
        throw doubts.error(
            line.number(), "one side of this arrow is missing. Write \"\" if it is empty.");
      }
      if (right.startsWith("  ") && !answer.isBlock() && !Comments.without(answer).isLiterals()) {
        doubts.note(
            line.number(),
            "the spaces before the answer are dropped. If they count, put it in quotes.");
      }
      cases.add(new PastedCase(input, answer));
      from = arrows[i] + 1 + rest.size();
    }
    doubts.skipRemarks(lines.subList(from, lines.size()), NO_ARROW);
  }

  private static MatchResult arrowOf(PasteLine line, Doubts doubts) {
    List<MatchResult> all = ARROW.matcher(Cell.masked(line.text())).results().toList();
    String padded = " " + line.text() + " ";
    List<MatchResult> spaced =
        all.stream()
            .filter(
                each ->
                    Character.isWhitespace(padded.charAt(each.start()))
                        && Character.isWhitespace(padded.charAt(each.end() + 1)))
            .toList();
    if (all.size() == 1) {
      return all.get(0);
    }
    if (spaced.size() != 1) {
      throw doubts.error(
          line.number(),
          "it has "
              + all.size()
              + " arrows. Give one case a line, and put a string that holds an arrow in quotes.");
    }
    doubts.note(line.number(), "split at the arrow that has spaces around it.");
    return spaced.get(0);
  }

  private static Cell input(
      List<PasteLine> above, PasteLine line, String left, boolean isAlone, Doubts doubts) {
    int remarks = (int) above.stream().takeWhile(PasteLine::isRemark).count();
    List<PasteLine> lines = new ArrayList<>(above);
    if (!left.isBlank()) {
      lines.add(new PasteLine(line.number(), left.stripTrailing()));
    }
    List<PasteLine> rest = lines.subList(remarks, lines.size());
    boolean isOneLine = remarks == above.size() && (!left.isBlank() || !isAlone || remarks == 0);
    if (isOneLine
        || !rest.isEmpty() && Cell.depth(rest.get(0).text()) > 0 && Cell.block(rest).isLiterals()) {
      above.subList(0, remarks).forEach(doubts::skip);
      return isOneLine ? line.cell(left) : rest.get(0).cell(PasteLine.join(rest));
    }
    Cell block = Cell.block(isAlone ? lines : rest);
    if (!isAlone) {
      throw doubts.error(
          block.line(), NO_ARROW + " Put blank lines around a case of several lines.");
    }
    if (remarks > 0) {
      doubts.note(
          block.line(),
          "read as the input's first row. If it is a title, put a blank line under it.");
    } else if (!left.isBlank()) {
      doubts.note(block.line(), "has no arrow, so it starts an input of several lines.");
    }
    return block;
  }

  /** The lines that finish a list which an answer leaves open. */
  static List<PasteLine> continuation(String start, List<PasteLine> after) {
    int count = 0;
    for (int depth = Cell.depth(start); depth > 0 && count < after.size(); count++) {
      depth += Cell.depth(after.get(count).text());
    }
    List<PasteLine> rest = after.subList(0, count);
    return Value.tryParse(start + PasteLine.join(rest), false).isPresent() ? rest : List.of();
  }
}
