package dev.birdie.course.paste;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A row for each case, and a column for each argument and the answer.
 *
 * @param needsRule whether it must have a line of dashes and bars, as in Markdown
 */
record TableStyle(boolean needsRule) implements PasteStyle {
  /** The first that cuts every row alike is the table's. */
  private static final List<Pattern> SEPARATORS =
      Stream.of("(?<!\\\\)\\|", "\\t++", " ==? ", ": ", " {2,}+").map(Pattern::compile).toList();

  private static final Pattern SPACE = Pattern.compile(" ++");
  private static final Pattern ASIDE =
      Pattern.compile("(?i)\\**(#|no\\.|case|test|notes?|comments?|explanation|why)\\**");

  @Override
  public String name() {
    return "a table";
  }

  @Override
  public List<PastedCase> read(List<PasteLine> lines, Doubts doubts) {
    List<PasteLine> all = lines.stream().filter(PasteLine::hasContent).toList();
    int rule = Iterables.indexOf(all, TableStyle::isRule);
    if (needsRule && (rule < 1 || !all.get(rule).text().contains("|"))) {
      return List.of();
    }
    int start = rule > 0 ? rule - 1 : (int) all.stream().takeWhile(PasteLine::isRemark).count();
    List<PasteLine> body = new ArrayList<>(all.subList(start, all.size()));
    if (rule > 0) {
      body.remove(1);
      body = withoutLaterHeaders(body, doubts);
    }
    for (Pattern separator : body.isEmpty() ? List.<Pattern>of() : SEPARATORS) {
      List<List<Cell>> rows = body.stream().map(line -> cells(line, separator)).toList();
      int width = rows.get(0).size();
      int uneven = Iterables.indexOf(rows, row -> row.size() != width);
      if (width > 1 && uneven < 0) {
        doubts.skipRemarks(all.subList(0, start), "it is above the table.");
        return cases(rows, rule > 0, doubts);
      }
      if (width > 1 && (needsRule || uneven > 1)) {
        throw doubts.error(
            body.get(uneven).number(),
            "it does not have the "
                + width
                + " columns of the rows above. Put a string that holds the separator in quotes.");
      }
    }
    // One space parts the words of any text, so it takes pairs of literals to make a table of it.
    List<List<Cell>> pairs = body.stream().map(line -> cells(line, SPACE)).toList();
    if (pairs.size() > 1
        && pairs.stream()
            .allMatch(
                row ->
                    row.size() == 2
                        && row.stream().allMatch(cell -> Comments.without(cell).isLiterals()))) {
      doubts.skipRemarks(all.subList(0, start), "it is above the table.");
      return cases(pairs, rule > 0, doubts);
    }
    return List.of();
  }

  /** Joins tables that have the same header, and skips the titles between them. */
  private static List<PasteLine> withoutLaterHeaders(List<PasteLine> body, Doubts doubts) {
    String header = CharMatcher.whitespace().removeFrom(body.get(0).text());
    List<PasteLine> kept = new ArrayList<>();
    for (PasteLine line : body) {
      if (kept.size() > 1
          && isRule(line)
          && CharMatcher.whitespace().removeFrom(Iterables.getLast(kept).text()).equals(header)) {
        do {
          doubts.skip(kept.remove(kept.size() - 1));
        } while (kept.size() > 1 && Iterables.getLast(kept).isRemark());
      } else {
        kept.add(line);
      }
    }
    return kept;
  }

  private static boolean isRule(PasteLine line) {
    return line.text().contains("--") && CharMatcher.anyOf("-|:+ \t").matchesAllOf(line.text());
  }

  private static List<Cell> cells(PasteLine line, Pattern separator) {
    String text = line.text().strip();
    boolean hasBars = separator == SEPARATORS.get(0);
    if (hasBars && text.length() > 1 && text.startsWith("|") && text.endsWith("|")) {
      text = text.substring(1, text.length() - 1);
    }
    List<String> parts = new ArrayList<>();
    int start = 0;
    // A comment stays with the last cell, if that is a literal, whatever spaces it holds.
    String code = Comments.withoutMarked(new Cell(line.number(), text, false)).text();
    String[] words = SPACE.split(code.replace('\t', ' '));
    boolean isCommented =
        !hasBars && words.length > 1 && line.cell(words[words.length - 1]).isLiterals();
    for (MatchResult each :
        separator.matcher(Cell.masked(isCommented ? code : text)).results().toList()) {
      parts.add(text.substring(start, each.start()));
      start = each.end();
    }
    parts.add(text.substring(start));
    return parts.stream()
        .map(part -> line.cell(hasBars ? part.replace("\\|", "|") : part))
        .toList();
  }

  /** Whether two rows differ in their answers, and before those only in this column. */
  private static boolean decides(int column, List<List<Cell>> rows, int answer) {
    Map<List<String>, String> answers = new HashMap<>();
    for (List<Cell> row : column < answer ? rows : List.<List<Cell>>of()) {
      List<String> others = new ArrayList<>(Lists.transform(row.subList(0, answer), Cell::text));
      others.remove(column);
      String text = row.get(answer).text();
      if (!answers.computeIfAbsent(others, key -> text).equals(text)) {
        return true;
      }
    }
    return false;
  }

  private static List<PastedCase> cases(List<List<Cell>> rows, boolean isRuled, Doubts doubts) {
    List<Cell> top = rows.get(0);
    int line = top.get(0).line();
    List<List<Cell>> below = rows.subList(1, rows.size());
    int named = Iterables.indexOf(top, Header::namesAnswer);
    boolean hasHeader = isRuled || named >= 0 || Header.heads(top, below);
    List<Integer> columns = new ArrayList<>();
    for (int i = 0; i < top.size(); i++) {
      // With only one other column, "Test" heads the inputs.
      if (hasHeader
          && (top.size() > 2
                  && ASIDE.matcher(top.get(i).text()).matches()
                  && !decides(i, below, named < 0 ? top.size() - 1 : named)
              || named > 0 && i > named)) {
        doubts.note(line, "the column " + top.get(i).excerpt() + " is left out.");
      } else {
        columns.add(i);
      }
    }
    if (columns.size() < 2) {
      throw doubts.error(
          line,
          "the table needs a column of inputs and one of answers. Head them Input and Output.");
    }
    int answer = columns.remove(named >= 0 ? columns.indexOf(named) : columns.size() - 1);
    if (named < 0) {
      doubts.note(
          line,
          (hasHeader ? "read as a header, and" : "is no header, and")
              + " the last column holds the answers.");
    } else if (!isRuled) {
      doubts.note(line, "skipped as a header.");
    }
    return (hasHeader ? below : rows)
        .stream()
            .map(row -> new PastedCase(columns.stream().map(row::get).toList(), row.get(answer)))
            .toList();
  }
}
