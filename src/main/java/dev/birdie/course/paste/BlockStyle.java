package dev.birdie.course.paste;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An input and its answer under "Input" and "Output", on the heading's line or below it. */
final class BlockStyle implements PasteStyle {
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)[#*_\\s]*+(?:(?:sample|example|test|expected) )?"
              + "(input|output|(?:in|out|result|expected)(?=[*_]*+:)|explanation|note|examples?|sample(?= \\d)|test ?case)"
              + "(?: ?#?\\d++)?[*_\\s]*+(?::(?:\\*\\*)?(.*))?");
  private static final List<String> INPUTS = List.of("input", "in");
  private static final List<String> ANSWERS = List.of("output", "out", "result", "expected");
  private static final Pattern INLINE_ANSWER =
      Pattern.compile("(?i)(?<=\\s)\\*{0,2}(?:output|out|result|expected(?: output)?)\\*{0,2}:");
  private static final Pattern JOINT = Pattern.compile("(?:" + ArrowStyle.ARROW + "|[,;])$");
  private static final Pattern NUMBERS_OR_VERDICTS =
      Pattern.compile("(?i)(?:[-\\d.\\s]++|yes|no)*+");
  private static final String INDENT = "    ";

  @Override
  public String name() {
    return "input and output blocks";
  }

  @Override
  public List<PastedCase> read(List<PasteLine> lines, Doubts doubts) {
    List<PasteSection> sections = PasteSection.of(withAnswersBelow(lines), HEADING);
    if (Stream.of(INPUTS, ANSWERS)
        .anyMatch(words -> sections.stream().noneMatch(each -> words.contains(each.word())))) {
      return List.of();
    }
    doubts.skipRemarks(PasteSection.above(lines, sections), "it is above the first Input.");
    List<Cell> cells = new ArrayList<>();
    Set<PasteLine> separators = separators(sections, doubts);
    for (int i = 0; i < sections.size(); i++) {
      PasteSection section = sections.get(i);
      boolean isInput = INPUTS.contains(section.word());
      if (!isInput && !ANSWERS.contains(section.word())) {
        if (i > 0) {
          refuseCut(sections.get(i - 1), section, separators, doubts);
        }
        doubts.skip(section.heading());
        section.body().forEach(doubts::skip);
      } else if (isInput == (cells.size() % 2 == 0)) {
        cells.add(content(section, separators, doubts));
      } else {
        throw doubts.error(
            section.heading().number(),
            "an "
                + (isInput ? "Output" : "Input")
                + " must come before this heading. Add it, or put ``` lines around a block that holds such a word.");
      }
    }
    if (cells.size() % 2 == 1) {
      throw doubts.error(Iterables.getLast(cells).line(), "this input has no Output. Add it.");
    }
    return Lists.partition(undecorated(cells, doubts), 2).stream()
        .map(pair -> new PastedCase(pair.get(0), pair.get(1)))
        .toList();
  }

  /** Parts each {@code Input: 1 Output: 2} in two, unless answers have headings of their own. */
  private static List<PasteLine> withAnswersBelow(List<PasteLine> lines) {
    if (lines.stream().anyMatch(line -> isHeading(line, ANSWERS))) {
      return lines;
    }
    List<PasteLine> parted = new ArrayList<>();
    for (PasteLine line : lines) {
      Matcher answer = INLINE_ANSWER.matcher(Cell.masked(line.text()));
      if (isHeading(line, INPUTS) && answer.find()) {
        String input = line.text().substring(0, answer.start()).stripTrailing();
        parted.add(new PasteLine(line.number(), JOINT.matcher(input).replaceFirst("")));
        parted.add(new PasteLine(line.number(), line.text().substring(answer.start())));
      } else {
        parted.add(line);
      }
    }
    return parted;
  }

  private static boolean isHeading(PasteLine line, List<String> words) {
    Matcher match = HEADING.matcher(line.text());
    return match.matches() && words.contains(Ascii.toLowerCase(String.valueOf(match.group(1))));
  }

  /** The rules between cases: the same one under every answer but the last. */
  private static Set<PasteLine> separators(List<PasteSection> sections, Doubts doubts) {
    List<PasteSection> answers =
        sections.stream().filter(each -> ANSWERS.contains(each.word())).toList();
    List<PasteLine> rules = answers.stream().flatMap(each -> closingRule(each).stream()).toList();
    boolean partCases =
        rules.size() == answers.size() - 1
            && closingRule(Iterables.getLast(answers)).isEmpty()
            && rules.stream().map(PasteLine::text).distinct().count() == 1;
    for (PasteLine rule : rules) {
      doubts.note(
          rule.number(),
          partCases
              ? "skipped as a rule between cases. If it is output, put ``` lines around the block."
              : "read as part of the output. Delete it if it is a rule between cases.");
    }
    return partCases ? Set.copyOf(rules) : Set.of();
  }

  private static Optional<PasteLine> closingRule(PasteSection section) {
    List<PasteLine> lines = section.body().stream().filter(line -> !line.text().isBlank()).toList();
    return lines.stream()
        .skip(Math.max(section.rest().text().isEmpty() ? 1 : 0, lines.size() - 1))
        .filter(PasteLine::isFiller)
        .findFirst();
  }

  /** A heading such as "Note: pay" that touches a block of text may be one of its lines. */
  private static void refuseCut(
      PasteSection above, PasteSection aside, Set<PasteLine> separators, Doubts doubts) {
    List<PasteLine> body = above.body();
    boolean isTitle =
        !aside.word().matches("note|explanation")
            && aside.rest().text().isEmpty()
            && aside.body().stream().noneMatch(PasteLine::hasContent);
    if (isTitle
        || !INPUTS.contains(above.word()) && !ANSWERS.contains(above.word())
        || !above.rest().text().isEmpty()
        || body.isEmpty()
        || !Iterables.getLast(body).hasContent()
        || separators.contains(Iterables.getLast(body))) {
      return;
    }
    Cell block = Cell.block(body);
    if (!block.isLiterals() && !NUMBERS_OR_VERDICTS.matcher(block.text()).matches()) {
      throw doubts.error(
          aside.heading().number(),
          "it may be a heading or a line of the block above. Put a blank line before it, or ``` lines around the block.");
    }
  }

  private static Cell content(PasteSection section, Set<PasteLine> separators, Doubts doubts) {
    List<PasteLine> body =
        section.body().stream().filter(line -> !separators.contains(line)).toList();
    if (!section.rest().text().isEmpty()) {
      List<PasteLine> rest = ArrowStyle.continuation(section.rest().text(), body);
      doubts.skipRemarks(
          body.subList(rest.size(), body.size()),
          "the heading above already has its value. Start a block on the line below its heading.");
      return section.heading().cell(section.rest().text() + "\n" + PasteLine.join(rest));
    }
    int from = Iterables.indexOf(body, line -> !line.text().isBlank());
    int to = body.size() - Iterables.indexOf(Lists.reverse(body), PasteLine::hasContent);
    if (from >= 0 && body.get(from).isFence()) {
      from++;
      to = from + (int) body.stream().skip(from).takeWhile(line -> !line.isFence()).count();
      body.subList(to, body.size()).forEach(doubts::skip);
    } else if (from >= 0) {
      for (PasteLine line : body.subList(from, to)) {
        if (!line.hasContent()) {
          doubts.note(
              line.number(), "the block goes on past this line. Delete any prose after it.");
        }
      }
    }
    return from < 0 || from == to
        ? new Cell(section.heading().number(), "", true)
        : Cell.block(body.subList(from, to));
  }

  /** Without what a page put before every block: a button's label, or Markdown's indent. */
  private static List<Cell> undecorated(List<Cell> cells, Doubts doubts) {
    if (cells.stream().allMatch(cell -> cell.text().startsWith("Copy\n"))) {
      cells.forEach(cell -> doubts.note(cell.line(), "`Copy` is skipped as a button's label."));
      return Lists.transform(cells, cell -> cell.with(cell.text().substring("Copy\n".length())));
    }
    if (cells.stream()
        .flatMap(cell -> cell.text().lines())
        .allMatch(line -> line.isEmpty() || line.startsWith(INDENT))) {
      doubts.note(
          cells.get(0).line(),
          "all blocks are indented, so four spaces are dropped from each line.");
      return Lists.transform(
          cells, cell -> cell.with(cell.text().replaceAll("(?md)^" + INDENT, "")));
    }
    return cells;
  }
}
