package dev.birdie.web.page;

import dev.birdie.course.Group;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Settings;
import dev.birdie.engine.Jdk;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * What golfers are told of a puzzle.
 *
 * @param statementHtml safe to put in a page as it is
 */
public record Brief(
    String name,
    Settings settings,
    String statementHtml,
    List<Example> examples,
    int java,
    boolean takesChallenges) {
  private static final int MOST_EXAMPLES = 6;
  private static final int LARGEST_EXAMPLE_BYTES = 4000;
  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  /** An official case, drawn if its shape allows. */
  public record Example(String input, String answer, Optional<Drawing> drawing) {}

  public static Brief of(Puzzle puzzle, Jdk jdk) {
    List<Example> examples =
        puzzle.cases().stream()
            // An interactor's files are not what an entry reads or prints.
            .filter(each -> each.isIn(Group.OFFICIAL) && !puzzle.has(Role.INTERACTOR))
            .filter(each -> each.input().length + each.expected().length <= LARGEST_EXAMPLE_BYTES)
            .limit(MOST_EXAMPLES)
            .sorted(Comparator.comparingInt(each -> each.input().length))
            .map(
                each ->
                    new Example(
                        each.inputText(),
                        each.expectedText(),
                        Drawing.of(puzzle.settings().shape(), each.inputText())))
            .toList();
    return new Brief(
        puzzle.name(),
        puzzle.settings(),
        render(puzzle.statement()),
        examples,
        jdk.release(),
        takesChallenges(puzzle));
  }

  public static boolean takesChallenges(Puzzle puzzle) {
    return puzzle.has(Role.SOLVER) && puzzle.canVaryInputs();
  }

  public String title() {
    return settings.title();
  }

  /** The largest example that is drawn. */
  public Optional<Drawing> cover() {
    return examples.stream().flatMap(each -> each.drawing().stream()).reduce((one, next) -> next);
  }

  private static String render(String markdown) {
    Node document = Parser.builder().extensions(TABLES).build().parse(markdown);
    // The page has the title already.
    if (document.getFirstChild() instanceof Heading title && title.getLevel() == 1) {
      title.unlink();
    }
    return HtmlRenderer.builder()
        .extensions(TABLES)
        .escapeHtml(true)
        .sanitizeUrls(true)
        .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
        .build()
        .render(document);
  }
}
