package dev.birdie.course.paste;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A line of a paste, numbered from 1. */
record PasteLine(int number, String text) {
  private static final Pattern REMARK =
      Pattern.compile(
          "\\s*+(?:(?:#++|//) .*\\p{L}.*|[*_]*+\\p{L}[\\p{L}\\d ,'-]*+(?::[*_]*+|\\*\\*:?)\\s*+)");
  private static final Pattern FILLER = Pattern.compile("-{3,}+|={3,}+|_{3,}+|\\.{3}|[…⋮]");

  static List<PasteLine> of(String text) {
    List<PasteLine> lines = new ArrayList<>();
    for (String line : Splitter.on('\n').split(text)) {
      lines.add(new PasteLine(lines.size() + 1, line));
    }
    return lines;
  }

  /** The runs of lines between blank lines and fences. */
  static List<List<PasteLine>> paragraphs(List<PasteLine> lines) {
    List<List<PasteLine>> paragraphs = new ArrayList<>();
    boolean isNew = true;
    for (PasteLine line : lines) {
      if (line.hasContent()) {
        if (isNew) {
          paragraphs.add(new ArrayList<>());
        }
        Iterables.getLast(paragraphs).add(line);
      }
      isNew = !line.hasContent();
    }
    return paragraphs;
  }

  static String join(List<PasteLine> lines) {
    return String.join("\n", Lists.transform(lines, PasteLine::text));
  }

  boolean isFence() {
    return text.strip().matches("`{3,}+\\w*+");
  }

  boolean hasContent() {
    return !text.isBlank() && !isFence();
  }

  /** Whether it looks like a comment or a title. */
  boolean isRemark() {
    return text.length() < 500 && REMARK.matcher(text).matches();
  }

  /** Whether it is a rule or an ellipsis, which may as well be a row of a picture. */
  boolean isFiller() {
    return FILLER.matcher(text.strip()).matches();
  }

  /** The text on one side of a separator, or all of it, less the space and backticks around it. */
  Cell cell(String part) {
    String bare = part.strip();
    boolean isCode =
        bare.length() > 2 && bare.startsWith("`") && bare.indexOf('`', 1) == bare.length() - 1;
    return new Cell(number, isCode ? bare.substring(1, bare.length() - 1) : bare, false);
  }
}
