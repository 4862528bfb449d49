package dev.birdie.course.paste;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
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
  private static final String INDENT = "    ";

  @Override
  public String name() {
    return "input and output blocks";
  }

  @Override
  public List<PastedCase> read(List<PasteLine> lines, Doubts doubts) {
    List<PasteSection> sections = PasteSection.of(lines, HEADING);
    if (Stream.of(INPUTS, ANSWERS)
        .anyMatch(words -> sections.stream().noneMatch(each -> words.contains(each.word())))) {
      return List.of();
    }
    doubts.skipRemarks(PasteSection.above(lines, sections), "it is above the first Input.");
    List<Cell> cells = new ArrayList<>();
    for (PasteSection section : sections) {
      boolean isInput = INPUTS.contains(section.word());
      if (!isInput && !ANSWERS.contains(section.word())) {
        doubts.skip(section.heading());
        section.body().forEach(doubts::skip);
      } else if (isInput == (cells.size() % 2 == 0)) {
        cells.add(content(section, doubts));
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

  private static Cell content(PasteSection section, Doubts doubts) {
    List<PasteLine> body = section.body();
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
