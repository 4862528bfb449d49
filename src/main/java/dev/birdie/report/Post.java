package dev.birdie.report;

import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Request;
import java.util.List;

/** A passing entry as an answer for Code Golf Stack Exchange, in Markdown. */
public final class Post {
  private static final int MAX_EXAMPLES = 5;
  private static final int MAX_EXAMPLE_BYTES = 2000;

  private Post() {}

  public static String of(Engine engine, Scorecard card, List<TestCase> cases) {
    BoundEntry entry = card.entry().orElseThrow();
    Convention convention = entry.convention();
    StringBuilder post = new StringBuilder("# Java " + card.release() + ", ");
    post.append(Amounts.count(card.bytes(), "byte")).append("\n\n");
    post.append(fenced(card.text().text()));
    post.append("\n").append(TextTable.escapeMarkdown(ScorecardText.sentence(entry))).append("\n");
    if (convention.form() != Form.PROGRAM) {
      List<TestCase> examples =
          cases.stream()
              .filter(each -> !each.isSecret() && each.input().length <= MAX_EXAMPLE_BYTES)
              .limit(convention.delivery() == Delivery.PARAMETERS ? MAX_EXAMPLES : 1)
              .toList();
      Request.Enclose request =
          new Request.Enclose(card.text().text(), card.release(), entry.entryPoint());
      String enclosed = engine.reprint(request, entry.limits(), "Post it without a wrapper.");
      post.append("\nTo run it:\n\n").append(fenced(Wrapper.of(card, enclosed, examples)));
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
