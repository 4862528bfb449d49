package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.screen.Fragments;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/** Counts or keeps characters of some kind with a regular expression, and without one. */
final class Regexes implements Rewrite {
  private static final int ASCII = 127;

  @Override
  public void visit(Node node, Offers offers) {
    Fold.at(node)
        .filter(fold -> fold.loop().is(Kind.ENHANCED_FOR_LOOP))
        .filter(fold -> fold.source().type().equals("java.lang.String"))
        .ifPresent(fold -> fromLoop(fold, offers));
    Matcher count =
        java.util.regex.Pattern.compile(
                "(.+)\\.replaceAll\\(\"\\[\\^([^\\]\"]+)]\",\"\"\\)\\.length\\(\\)")
            .matcher(node.is(Kind.METHOD_INVOCATION) ? node.text() : "");
    if (count.matches()) {
      String text = count.group(1);
      String kept = count.group(2);
      String split = text + ".split(\"" + (kept.length() > 1 ? "[" + kept + "]" : kept) + "\",-1)";
      offers.gamble(node.becomes(new Phrase(split + ".length-1", Precedence.SUM)));
      String each = Routine.freshName(node.code());
      String test = "(\"\"+(char)" + each + ").matches(\"[" + kept + "]\")";
      test = kept.matches("\\w+") ? "\"" + kept + "\".indexOf(" + each + ")<0?0:1" : test + "?1:0";
      offers.leap(node.becomes(text + ".chars().map(" + each + "->" + test + ").sum()"));
    }
  }

  private static void fromLoop(Fold fold, Offers offers) {
    Node test =
        fold.loop()
            .lastChild()
            .subtree()
            .filter(each -> each.is(Kind.IF, Kind.CONDITIONAL_EXPRESSION))
            .map(each -> each.child(0))
            .findFirst()
            .orElse(null);
    if (test == null) {
      return;
    }
    String returned = fold.routine().resultType().orElse(fold.result()).type();
    String text = fold.source().phrase().within(Precedence.POSTFIX);
    for (boolean wanted : List.of(true, false)) {
      String members =
          members(
              c ->
                  Fragments.valueOf(test.tree(), fold.element(), (char) c)
                      .equals(Optional.of(wanted)));
      for (String set : List.of("[" + members + "]", "[^" + members + "]")) {
        String regex = Packing.quote(set.replace("[0-9]", "\\d").replace("[^0-9]", "\\D"));
        String rest = text + ".replaceAll(" + regex + ",\"\")";
        for (String body :
            List.of(
                rest,
                rest + ".length()",
                text + ".matches(" + regex.replaceFirst("\"$", "*\"") + ")")) {
          offers.offer(Odds.LEAP, fold.routine().becomes(returned, body));
        }
      }
    }
  }

  /** The inside of a character class, with ranges. */
  private static String members(java.util.function.IntPredicate isMember) {
    StringBuilder members = new StringBuilder();
    for (int first = ' '; first < ASCII; first++) {
      if (isMember.test(first)) {
        int last = first;
        while (last + 1 < ASCII && isMember.test(last + 1)) {
          last++;
        }
        members.append(escaped(first)).append(last > first + 1 ? "-" : "");
        members.append(last > first ? escaped(last) : "");
        first = last;
      }
    }
    return members.toString();
  }

  private static String escaped(int character) {
    return ("\\[]^-&".indexOf(character) < 0 ? "" : "\\") + (char) character;
  }
}
