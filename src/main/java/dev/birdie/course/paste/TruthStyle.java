package dev.birdie.course.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Inputs that are listed under "Truthy" and "Falsy". */
final class TruthStyle implements PasteStyle {
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)[#*_/\\s]*+(truthy|falsey|falsy|(?:true|false)(?=[*_]*+:| \\w))(?: test)?"
              + "(?: ?(?:cases|inputs|examples|tests|values))?[*_\\s]*+(?::[*_]*+(.*))?");

  @Override
  public String name() {
    return "truthy and falsy lists";
  }

  @Override
  public List<PastedCase> read(List<PasteLine> lines, Doubts doubts) {
    List<PasteSection> sections = PasteSection.of(lines, HEADING);
    // Such headings may also stand over cases that state their own answers.
    List<PasteLine> listed =
        sections.stream()
            .flatMap(each -> each.body().stream())
            .filter(PasteLine::hasContent)
            .toList();
    if (sections.isEmpty() || !listed.isEmpty() && listed.stream().allMatch(ArrowStyle::hasArrow)) {
      return List.of();
    }
    doubts.skipRemarks(
        PasteSection.above(lines, sections), "it is under neither Truthy nor Falsy.");
    boolean hasBlocks = sections.stream().anyMatch(each -> hasBlocks(each.body()));
    List<PastedCase> cases = new ArrayList<>();
    for (PasteSection section : sections) {
      Cell answer = section.heading().cell("" + section.word().startsWith("t"));
      if (!section.rest().text().isEmpty()) {
        doubts.note(
            answer.line(),
            "each item between commas is a case. For several arguments, give each case a line.");
        section.rest().pieces().forEach(input -> cases.add(new PastedCase(input, answer)));
      }
      for (List<PasteLine> paragraph : PasteLine.paragraphs(section.body())) {
        inputs(paragraph, hasBlocks, doubts)
            .forEach(input -> cases.add(new PastedCase(input, answer)));
      }
    }
    return cases;
  }

  /** Whether blank lines, and not line ends, seem to part the cases. */
  private static boolean hasBlocks(List<PasteLine> body) {
    List<List<PasteLine>> paragraphs = PasteLine.paragraphs(body);
    return paragraphs.size() > 1
        && paragraphs.stream()
            .anyMatch(each -> each.size() > 1 && !each.get(0).text().strip().matches("[\\[\"].*"));
  }

  private static List<Cell> inputs(List<PasteLine> lines, boolean hasBlocks, Doubts doubts) {
    if (hasBlocks) {
      doubts.note(
          lines.get(0).number(),
          "the lines up to a blank one are one input. For a case on each, remove the blank lines.");
      return List.of(Cell.block(lines));
    }
    List<Cell> inputs = new ArrayList<>();
    for (int from = 0; from < lines.size(); ) {
      PasteLine first = lines.get(from);
      int to = from + 1;
      // Only a list goes on after a comma; a bare string may leave any bracket open.
      for (int depth = Cell.depth(first.text());
          depth > 0 && to < lines.size() && lines.get(to - 1).text().strip().endsWith(",");
          to++) {
        depth += Cell.depth(lines.get(to).text());
      }
      if (first.isRemark() || ArrowStyle.hasArrow(first)) {
        doubts.note(
            first.number(), "read whole as an input. Delete any comment or answer from it.");
      }
      inputs.add(first.cell(PasteLine.join(lines.subList(from, to))));
      from = to;
    }
    return inputs;
  }
}
