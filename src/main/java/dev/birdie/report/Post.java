package dev.birdie.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.Form;
import dev.birdie.source.JavaFiles;
import dev.birdie.source.Lexer;
import dev.birdie.source.Token;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Request;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A passing entry as an answer for Code Golf Stack Exchange, in Markdown. */
public final class Post {
  private static final int MAX_EXAMPLES = 5;
  private static final int MAX_EXAMPLE_BYTES = 2000;
  private static final int OLDEST_RELEASE = 8;
  private static final Pattern IMPORTS = Pattern.compile("(?:\\s*+import\\s[^;]*+;)*+");

  private Post() {}

  public static String of(Engine engine, Scorecard card, List<TestCase> cases) {
    BoundEntry entry = card.entry().orElseThrow();
    Convention convention = entry.convention();
    String text = card.text().text();
    boolean hasNoMain = entry.entryPoint().member().equals(EntryPoint.INITIALIZER);
    boolean isOld = hasNoMain && maySuitJava6(engine, entry);
    StringBuilder post =
        new StringBuilder(isOld ? "# Java 6" : hasNoMain ? "# Java" : "# Java " + card.release());
    post.append(", ")
        .append(Amounts.count(card.bytes(), "byte"))
        .append("\n\n")
        .append(fenced(text));
    post.append("\n").append(TextTable.escapeMarkdown(ScorecardText.sentence(entry)));
    if (hasNoMain) {
      post.append(
          " It has no `main`, which Java has needed since version 7, so it was tested by loading its class on Java ");
      post.append(card.release()).append('.');
    }
    List<TestCase> examples =
        cases.stream()
            .filter(each -> !each.isSecret() && each.input().length <= MAX_EXAMPLE_BYTES)
            .limit(convention.delivery() == Delivery.PARAMETERS ? MAX_EXAMPLES : 1)
            .toList();
    String runnable =
        convention.form() == Form.PROGRAM
            ? launched(entry)
            : Wrapper.of(
                card,
                engine.reprint(
                    new Request.Enclose(text, card.release(), entry.entryPoint()),
                    entry.limits(),
                    "Post it without a wrapper."),
                examples);
    post.append('\n');
    link(entry, runnable, examples)
        .ifPresent(link -> post.append("\n[Attempt This Online!](" + link.url() + ")\n"));
    String laidOut =
        engine.reprint(
            new Request.Ungolf(text), entry.limits(), "Post it without an ungolfed form.");
    post.append("\n## Ungolfed\n\n").append(fenced(laidOut.stripTrailing()));
    if (convention.form() != Form.PROGRAM) {
      post.append("\n## Test harness\n\n").append(fenced(runnable));
    }
    return post.toString();
  }

  /** No compiler here goes back so far, so this looks only for what is sure to be newer. */
  private static boolean maySuitJava6(Engine engine, BoundEntry entry) {
    String text = entry.text().text();
    Request.Compile old =
        new Request.Compile(text, List.of(), OLDEST_RELEASE, List.of(), Request.Typings.LIKELIEST);
    return Lexer.tokens(text).stream().noneMatch(token -> token.is("->") || token.is("::"))
        && engine.compile(Side.ENTRY, old, entry.limits()).errors().isEmpty();
  }

  /**
   * A program that {@code java File.java} starts, which takes the main method of the first class.
   */
  private static String launched(BoundEntry entry) {
    String text = entry.text().text();
    String name = entry.entryPoint().className();
    List<String> words =
        Lexer.tokens(text).stream().filter(each -> !each.isComment()).map(Token::text).toList();
    int type = Iterables.indexOf(words, word -> word.matches("class|interface|enum|record"));
    boolean hasMain = !entry.entryPoint().member().equals(EntryPoint.INITIALIZER);
    if (name.startsWith(EntryPoint.WRAPPER) || hasMain && words.get(type + 1).equals(name)) {
      return text;
    }
    String start =
        hasMain ? name.replace('$', '.') + ".main(a)" : "Class.forName(\"" + name + "\")";
    return beforeTypes(
        text,
        "class $Start { public static void main(String[] a) throws Throwable { " + start + "; } }");
  }

  /** The text with a class of ours as its first. */
  static String beforeTypes(String text, String first) {
    int end = importsEnd(text);
    return text.substring(0, end) + (end == 0 ? "" : "\n") + first + "\n" + text.substring(end);
  }

  private static int importsEnd(String text) {
    Matcher imports = IMPORTS.matcher(text);
    return imports.lookingAt() ? imports.end() : 0;
  }

  /** None where the site could not give the entry its input, or start it. */
  private static Optional<OnlineLink> link(
      BoundEntry entry, String runnable, List<TestCase> examples) {
    String text = entry.text().text();
    Convention convention = entry.convention();
    Feed feed =
        convention.delivery() == Delivery.PARAMETERS
            ? Feed.ofArguments(List.of())
            : convention.feed(examples.isEmpty() ? new byte[0] : examples.get(0).input());
    if (feed.anyFile() != null
        || !feed.files().isEmpty()
        || JavaFiles.sections(text).size() > 1
        || entry.entryPoint().className().contains(".")) {
      return Optional.empty();
    }
    // The site counts the bytes of the middle part, and puts a line break on each side of it.
    String code = runnable.equals(text) ? text : text.substring(importsEnd(text)).strip();
    int at = ("\n" + runnable + "\n").indexOf("\n" + code + "\n");
    String stdin = new String(feed.stdin(), UTF_8);
    return Optional.of(
        at < 0
            ? new OnlineLink("", runnable, "", feed.arguments(), stdin)
            : new OnlineLink(
                runnable.substring(0, at).strip(),
                code,
                runnable.substring(at + code.length()).strip(),
                feed.arguments(),
                stdin));
  }

  private static String fenced(String code) {
    String fence = "```";
    while (code.contains(fence)) {
      fence += "`";
    }
    return fence + "java\n" + code + "\n" + fence + "\n";
  }
}
