package dev.birdie.course.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The marks of a Markdown list whose items are the cases. */
final class Bullets {
  private static final Pattern ITEM = Pattern.compile("(?s)(?:([-*+•])|(\\d{1,6})[.)]) ++(.+)");

  private Bullets() {}

  /** Drops them if all cases have the same bullet, or numbers that count from 1. */
  static List<PastedCase> dropped(List<PastedCase> cases, Doubts doubts) {
    List<PastedCase> bare = new ArrayList<>();
    char first = (cases.get(0).inputs().get(0).text() + " ").charAt(0);
    int count = 0;
    for (PastedCase each : cases) {
      List<Cell> inputs = new ArrayList<>(each.inputs());
      Matcher item = ITEM.matcher(inputs.get(0).text());
      if (inputs.get(0).isBlock() || !item.matches()) {
        return cases;
      }
      String number = item.group(2);
      count = "1".equals(number) ? 1 : count + 1;
      if (number == null
          ? item.group().charAt(0) != first
          : first != '1' || !number.equals("" + count)) {
        return cases;
      }
      inputs.set(0, new PasteLine(each.line(), "").cell(item.group().substring(item.start(3))));
      bare.add(new PastedCase(inputs, each.answer()));
    }
    doubts.note(
        cases.get(0).line(),
        "the bullet or number before each case is dropped. If it is input, put that in quotes.");
    return bare;
  }
}
