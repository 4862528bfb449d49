package dev.birdie.course.paste;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A heading and the lines up to the next.
 *
 * @param word what names the heading, in lower case
 * @param rest what follows it on its own line
 */
record PasteSection(PasteLine heading, String word, Cell rest, List<PasteLine> body) {
  /** The pattern's groups are the word and the rest; a fenced input or output holds no heading. */
  static List<PasteSection> of(List<PasteLine> lines, Pattern heading) {
    List<PasteSection> sections = new ArrayList<>();
    boolean isFenced = false;
    boolean isOwnFence = false;
    boolean awaitsContent = false;
    for (PasteLine line : lines) {
      Matcher match = heading.matcher(line.text());
      if (line.isFence()) {
        isFenced = !isFenced;
        // Any other fence is around whole cases, headings and all.
        isOwnFence = isFenced && awaitsContent;
      }
      if (!isOwnFence && match.matches()) {
        Cell rest = line.cell(Strings.nullToEmpty(match.group(2)));
        sections.add(
            new PasteSection(line, Ascii.toLowerCase(match.group(1)), rest, new ArrayList<>()));
        awaitsContent =
            rest.text().isEmpty() && Iterables.getLast(sections).word.matches("(in|out)put");
      } else if (!sections.isEmpty()) {
        Iterables.getLast(sections).body.add(line);
        awaitsContent &= line.text().isBlank();
      }
    }
    return sections;
  }

  static List<PasteLine> above(List<PasteLine> lines, List<PasteSection> sections) {
    return lines.subList(0, sections.get(0).heading.number() - 1);
  }
}
