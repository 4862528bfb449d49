package dev.birdie.course.paste;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Inputs that are listed under "Truthy" and "Falsy". */
final class TruthStyle implements PasteStyle {
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)[#*_/\\s]*+(truthy|falsey|falsy|(?:true|false)(?=[*_]*+:| \\w))(?: test)?"
              + "(?: ?(?:cases|inputs|examples|tests|values))?[*_\\s]*+(?::[*_]*+(.*))?");
  private static final Pattern BARE_HEADING =
      Pattern.compile("(?i)[#*_\\s]*+(true|false)[*_\\s]*+()");
  private static final Pattern PROSE =
      Pattern.compile("(?i)[*_\\s]*+(?:notes?|explanation)[*_]*+:.*");

  @Override
  public String name() {
    return "truthy and falsy lists";
  }

  @Override
  public List<PastedCase> read(List<PasteLine> lines, Doubts doubts) {
    List<PasteSection> sections = sections(lines);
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
    List<List<List<PasteLine>>> lists = lists(sections, doubts);
    boolean hasBlocks = hasBlocks(lists, doubts);
    List<Cell> inputs = new ArrayList<>();
    List<Cell> answers = new ArrayList<>();
    for (int i = 0; i < sections.size(); i++) {
      PasteSection section = sections.get(i);
      Cell answer = section.heading().cell("" + section.word().startsWith("t"));
      if (!section.rest().text().isEmpty()) {
        doubts.note(
            answer.line(),
            "each item between commas is a case. For several arguments, give each case a line.");
        inputs.addAll(section.rest().pieces());
      }
      lists.get(i).forEach(paragraph -> inputs.addAll(inputs(paragraph, hasBlocks, doubts)));
      answers.addAll(Collections.nCopies(inputs.size() - answers.size(), answer));
    }
    return Streams.zip(
            (hasBlocks ? inputs : Comments.dropped(inputs, doubts)).stream(),
            answers.stream(),
            (input, answer) -> new PastedCase(input, answer))
        .toList();
  }

  /** A bare True or False may be a value, so it takes one of each, and no arrow, to head lists. */
  private static List<PasteSection> sections(List<PasteLine> lines) {
    List<PasteSection> sections = PasteSection.of(lines, HEADING);
    if (!sections.isEmpty() || lines.stream().anyMatch(ArrowStyle::hasArrow)) {
      return sections;
    }
    List<PasteSection> bare = PasteSection.of(lines, BARE_HEADING);
    return bare.size() == 2 && !bare.get(0).word().equals(bare.get(1).word()) ? bare : List.of();
  }

  /** The paragraphs under each heading, less the lines that are no input. */
  private static List<List<List<PasteLine>>> lists(List<PasteSection> sections, Doubts doubts) {
    boolean areLiterals =
        sections.stream()
                .flatMap(each -> each.body().stream())
                .allMatch(
                    line ->
                        !line.hasContent() || isProse(line) || isAside(line) || isLiterals(line))
            && sections.stream()
                .flatMap(each -> each.body().stream())
                .anyMatch(TruthStyle::isLiterals);
    List<List<List<PasteLine>>> lists = new ArrayList<>();
    for (PasteSection section : sections) {
      List<PasteLine> kept = new ArrayList<>();
      boolean followsProse = false;
      for (PasteLine line : section.body()) {
        if (isProse(line) || areLiterals && isAside(line)) {
          doubts.skip(line);
        } else if (followsProse && line.hasContent() && !areLiterals) {
          throw doubts.error(
              line.number(),
              "it may be an input or more of the note above. Delete the note, or put a blank line after it.");
        } else {
          kept.add(line);
        }
        followsProse = isProse(line);
      }
      lists.add(PasteLine.paragraphs(kept));
    }
    return lists;
  }

  private static boolean isProse(PasteLine line) {
    return PROSE.matcher(line.text()).matches();
  }

  private static boolean isAside(PasteLine line) {
    return line.isRemark() || line.isFiller();
  }

  private static boolean isLiterals(PasteLine line) {
    return Comments.without(line.cell(line.text())).isLiterals();
  }

  /** Whether blank lines, and not line ends, seem to part the cases. */
  private static boolean hasBlocks(List<List<List<PasteLine>>> lists, Doubts doubts) {
    boolean areParted =
        lists.stream()
            .filter(paragraphs -> paragraphs.size() > 1)
            .flatMap(List::stream)
            .anyMatch(each -> each.size() > 1 && !each.get(0).text().strip().matches("[\\[\"].*"));
    List<List<PasteLine>> all = lists.stream().flatMap(List::stream).toList();
    // A grid of digits has rows of one length, and arguments have the same count in each case.
    boolean areGroups =
        areParted
            && all.stream().flatMap(List::stream).allMatch(TruthStyle::isLiterals)
            && all.stream().map(List::size).distinct().count() > 1
            && !all.stream().allMatch(TruthStyle::areEven);
    if (areGroups) {
      doubts.note(
          all.get(0).get(0).number(),
          "each line is a case, whatever the blank lines. For an input of several lines, use Input and Output.");
    }
    return areParted ? !areGroups : repeatsARow(lists);
  }

  /** No input is both truthy and falsy, so a bare line that is in both lists is a row of a grid. */
  private static boolean repeatsARow(List<List<List<PasteLine>>> lists) {
    if (lists.size() != 2 || lists.stream().anyMatch(each -> each.size() != 1)) {
      return false;
    }
    List<PasteLine> first = lists.get(0).get(0);
    List<PasteLine> second = lists.get(1).get(0);
    List<PasteLine> all = Stream.concat(first.stream(), second.stream()).toList();
    return all.stream().noneMatch(TruthStyle::isLiterals)
        && areEven(first)
        && areEven(second)
        && !Collections.disjoint(
            Set.copyOf(Lists.transform(first, PasteLine::text)),
            Lists.transform(second, PasteLine::text));
  }

  private static boolean areEven(List<PasteLine> lines) {
    return lines.stream().map(line -> line.text().length()).distinct().count() == 1;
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
