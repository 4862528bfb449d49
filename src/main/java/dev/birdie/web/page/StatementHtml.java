package dev.birdie.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.birdie.course.Puzzle;
import java.net.URLDecoder;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * A puzzle's statement, safe to put in a page as it is.
 *
 * @param troubles a sentence on each picture that cannot be shown
 */
public record StatementHtml(Map<Links, String> html, Set<Picture> pictures, List<String> troubles) {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  public static StatementHtml of(Puzzle puzzle) {
    Node document = Parser.builder().extensions(TABLES).build().parse(puzzle.statement());
    // The page has the title already.
    if (document.getFirstChild() instanceof Heading title && title.getLevel() == 1) {
      title.unlink();
    }
    Map<Consumer<String>, Picture> uses = new LinkedHashMap<>();
    Set<String> troubles = new LinkedHashSet<>();
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image image) {
            pictureAt(puzzle, image.getDestination())
                .ifPresentOrElse(
                    picture -> uses.put(image::setDestination, picture),
                    () ->
                        troubles.add(
                            "The statement cannot show "
                                + Ascii.truncate(image.getDestination(), 100, "…")
                                + ". Put a PNG, JPEG, GIF, WebP or SVG file of up to "
                                + Picture.MAX_MIB
                                + " MiB in the puzzle's folder, and give its path from there."));
          }

          @Override
          public void visit(Link link) {
            pictureAt(puzzle, link.getDestination())
                .ifPresent(picture -> uses.put(link::setDestination, picture));
            visitChildren(link);
          }
        });
    HtmlRenderer renderer =
        HtmlRenderer.builder()
            .extensions(TABLES)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
            .build();
    Map<Links, String> html = new EnumMap<>(Links.class);
    for (Links links : Links.values()) {
      uses.forEach((use, picture) -> use.accept(links.picture(puzzle.name(), picture)));
      html.put(links, renderer.render(document));
    }
    return new StatementHtml(html, Set.copyOf(uses.values()), List.copyOf(troubles));
  }

  public String under(Links links) {
    return requireNonNull(html.get(links));
  }

  private static Optional<Picture> pictureAt(Puzzle puzzle, String address) {
    try {
      String path =
          URLDecoder.decode(address.replaceFirst("[?#].*", "").replace("+", "%2B"), UTF_8);
      return Picture.at(puzzle.directory(), path);
    } catch (IllegalArgumentException strayPercentSign) {
      return Picture.at(puzzle.directory(), address);
    }
  }
}
