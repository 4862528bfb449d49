package dev.birdie.report;

import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.TestCase;
import dev.birdie.source.Form;
import java.util.List;

/** A passing entry as an answer for Code Golf Stack Exchange, in Markdown. */
public final class Post {
  private static final int MAX_EXAMPLES = 5;
  private static final int MAX_EXAMPLE_BYTES = 2000;

  private Post() {}

  public static String of(Scorecard card, List<TestCase> cases) {
    Convention convention = card.convention().orElseThrow();
    StringBuilder post = new StringBuilder("# Java " + card.release() + ", ");
    post.append(Amounts.count(card.bytes(), "byte")).append("\n\n");
    post.append(fenced(card.text().text()));
    post.append("\nA ").append(convention.form()).append(" that takes its input ");
    post.append(TextTable.escapeMarkdown(ScorecardText.convention(convention))).append(".\n");
    if (convention.form() != Form.PROGRAM) {
      List<TestCase> examples =
          cases.stream()
              .filter(each -> !each.isSecret() && each.input().length <= MAX_EXAMPLE_BYTES)
              .limit(convention.delivery() == Delivery.PARAMETERS ? MAX_EXAMPLES : 1)
              .toList();
      post.append("\nTo run it:\n\n").append(fenced(Wrapper.of(card, examples)));
    }
    return post.toString();
  }

  private static String fenced(String code) {
    String fence = "```";
    while (code.contains(fence)) {
      fence += "`";
    }
    return fence + "java\n" + code + "\n" + fence + "\n";
  }
}
