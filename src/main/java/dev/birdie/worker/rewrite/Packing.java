package dev.birdie.worker.rewrite;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Spells constant text shorter: by its repeats, and where chars count, two letters to a char. */
final class Packing implements Rewrite {
  private static final int SHORTEST_PACKED = 16;
  private static final int LONGEST_SEARCHED = 4000;
  private static final int LONGEST_PIECE = 80;
  private static final int ASCII = 128;

  /** The shortest literal for a text. */
  static String quote(String text) {
    return '"'
        + text.replaceAll("[\"\\\\]", "\\\\$0")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\0", "\\000")
        + '"';
  }

  @Override
  public void visit(Node node, Offers offers) {
    if (!(node.tree() instanceof LiteralTree literal)) {
      return;
    }
    if (literal.getValue() instanceof Integer code
        && code >= 1000
        && Character.isLetter(code)
        && code <= Character.MAX_VALUE) {
      offers.gamble(node.becomes("'" + Character.toString(code) + "'"));
    }
    if (literal.getValue() instanceof String text && UTF_8.newEncoder().canEncode(text)) {
      offers.gamble(node.becomes(Phrase.primary(quote(text))));
      if (text.length() >= SHORTEST_PACKED && text.length() <= LONGEST_SEARCHED) {
        repeats(node, text, offers);
        abbreviate(node, text, offers);
      }
      if (offers.target().countsChars() && text.chars().allMatch(c -> c < ASCII)) {
        pairUp(node, text, offers);
      }
    }
  }

  private static void repeats(Node node, String text, Offers offers) {
    Matcher run =
        java.util.regex.Pattern.compile("(?s)(.{1," + LONGEST_PIECE + "}?)\\1++").matcher(text);
    for (int from = 0; offers.target().hasRepeat() && run.find(from); ) {
      boolean isLong = run.group().length() >= SHORTEST_PACKED;
      from = isLong ? run.end() : run.start() + 1;
      if (isLong) {
        String repeated =
            quote(run.group(1)) + ".repeat(" + run.group().length() / run.group(1).length() + ")";
        List<String> parts =
            Stream.of(
                    quote(text.substring(0, run.start())),
                    repeated,
                    quote(text.substring(run.end())))
                .filter(part -> !part.equals("\"\""))
                .toList();
        offers.gamble(
            node.becomes(
                new Phrase(
                    String.join("+", parts),
                    parts.size() > 1 ? Precedence.SUM : Precedence.PRIMARY)));
      }
    }
  }

  /** Lets a character that the text lacks stand for the piece that saves the most. */
  private static void abbreviate(Node node, String text, Offers offers) {
    String sign =
        Stream.of("~#@_^|`<>&QXZJ0123456789".split(""))
            .filter(each -> !text.contains(each))
            .findFirst()
            .orElse("");
    String best = "";
    int most = 0;
    for (int length = 2; length <= LONGEST_PIECE && !sign.isEmpty(); length++) {
      Map<String, Integer> counts = new HashMap<>();
      Map<String, Integer> ends = new HashMap<>();
      for (int at = 0; at + length <= text.length(); at++) {
        String piece = text.substring(at, at + length);
        if (ends.getOrDefault(piece, 0) <= at) {
          ends.put(piece, at + length);
          int saved = counts.merge(piece, length - 1, Integer::sum) - length;
          best = saved > most ? piece : best;
          most = Math.max(most, saved);
        }
      }
    }
    if (most > 0 && UTF_8.newEncoder().canEncode(best)) {
      offers.gamble(
          node.becomes(
              Phrase.primary(
                  quote(text.replace(best, sign))
                      + ".replace("
                      + quote(sign)
                      + ","
                      + quote(best)
                      + ")")));
    }
  }

  private static void pairUp(Node node, String text, Offers offers) {
    int even = text.length() / 2 * 2;
    String pairs = new String(text.substring(0, even).getBytes(UTF_8), UTF_16BE);
    String rest = even < text.length() ? "+" + quote(text.substring(even)) : "";
    List<Edit> edits = new ArrayList<>();
    String decoded = "new String(" + quote(pairs) + ".getBytes(\"UTF-16BE\"))" + rest;
    edits.add(
        node.becomes(new Phrase(decoded, rest.isEmpty() ? Precedence.PRIMARY : Precedence.SUM)));
    node.ancestors()
        .filter(above -> above.tree() instanceof MethodTree method && method.getThrows().isEmpty())
        .findFirst()
        .ifPresent(
            method -> edits.add(Edit.insert(method.lastChild().start(), "throws Exception")));
    offers.offer(Odds.GAMBLE, edits);
  }
}
