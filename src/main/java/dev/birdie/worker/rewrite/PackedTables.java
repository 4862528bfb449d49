package dev.birdie.worker.rewrite;

import com.google.common.collect.Lists;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.screen.Fragments;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Packs a table of constants into a string, be it an array or a chain of {@code ?:}. */
final class PackedTables implements Rewrite {
  private static final int LONGEST_CHAIN = 64;

  @Override
  public void visit(Node node, Offers offers) {
    if (node.tree() instanceof NewArrayTree array && array.getInitializers() != null) {
      List<Object> items = new ArrayList<>();
      array.getInitializers().forEach(item -> Fragments.valueOf(item, "", 0).ifPresent(items::add));
      if (items.size() == array.getInitializers().size() && !items.isEmpty()) {
        fromArray(node, items, offers);
      }
    } else if (node.is(Kind.CONDITIONAL_EXPRESSION)
        && node.child(2).is(Kind.CONDITIONAL_EXPRESSION)) {
      fromChain(node, offers);
    }
  }

  private static void fromArray(Node array, List<Object> items, Offers offers) {
    Node holder = array.parent();
    if (items.stream().allMatch(String.class::isInstance)) {
      splits(items).forEach(split -> offers.gamble(array.becomes(split)));
      return;
    }
    List<Node> tables = holder.is(Kind.VARIABLE) ? new Variable(holder).uses() : List.of(array);
    for (int offset : offsets(items)) {
      String text = Packing.quote(characters(items, offset));
      if (tables.size() == 1 && tables.get(0).parent().is(Kind.ARRAY_ACCESS)) {
        Node access = tables.get(0).parent();
        List<Edit> edits =
            new ArrayList<>(List.of(access.becomes(charAt(text, access.child(1).text(), offset))));
        Variable.of(holder)
            .filter(Variable::isFreestanding)
            .ifPresent(table -> edits.add(table.removal()));
        offers.offer(Odds.GAMBLE, edits);
      }
      if (offset == 0) {
        for (String unpacked : List.of(".getBytes()", ".toCharArray()", ".chars().toArray()")) {
          Variable table = Variable.of(holder).orElse(null);
          offers.gamble(
              table == null
                  ? array.becomes(text + unpacked)
                  : new Edit(
                      holder.start(),
                      array.end(),
                      "var " + table.name().text() + "=" + text + unpacked));
        }
      }
    }
  }

  /** The chain must depend on one expression, whose values from 0 up are then tried. */
  private static void fromChain(Node chain, Offers offers) {
    Node test = chain.child(0).bare();
    Node subject = test.tree() instanceof BinaryTree ? test.child(0) : test;
    int largest =
        chain
            .subtree()
            .filter(
                each ->
                    each.is(Kind.INT_LITERAL)
                        && each.previous()
                            .filter(left -> left.text().equals(subject.text()))
                            .isPresent())
            .mapToInt(each -> (Integer) ((LiteralTree) each.tree()).getValue())
            .max()
            .orElse(LONGEST_CHAIN);
    for (int size = largest + 1;
        size <= largest + 2 && size < LONGEST_CHAIN && subject.is(Kind.IDENTIFIER);
        size++) {
      List<Object> items =
          IntStream.range(0, size)
              .mapToObj(i -> Fragments.valueOf(chain.tree(), subject.text(), i))
              .flatMap(Optional::stream)
              .toList();
      if (items.size() == size && items.stream().allMatch(String.class::isInstance)) {
        List<Object> fromOne = new ArrayList<>(items);
        fromOne.set(0, "");
        Stream.concat(splits(items).stream(), splits(fromOne).stream())
            .forEach(split -> offers.gamble(chain.becomes(split + "[" + subject.text() + "]")));
      }
    }
  }

  private static List<String> splits(List<Object> texts) {
    List<String> words = Lists.transform(texts, Object::toString);
    String joined = String.join("", words);
    List<String> splits = new ArrayList<>();
    splits.add(Packing.quote(joined) + ".split(\"\")");
    if (words.stream().allMatch(word -> word.matches("[A-Z][^A-Z]*"))) {
      splits.add(Packing.quote(joined) + ".split(\"(?=[A-Z])\")");
    }
    if (!words.stream().allMatch(word -> word.length() == 1)) {
      splits.remove(0);
    }
    Stream.of(" ", ",", ";", "#", "~")
        .filter(sign -> !joined.contains(sign))
        .limit(1)
        .forEach(
            sign ->
                splits.add(Packing.quote(String.join(sign, words)) + ".split(\"" + sign + "\")"));
    return splits;
  }

  /** What to add to each number, so that it is a character and most likely one that prints. */
  private static List<Integer> offsets(List<Object> items) {
    if (!items.stream().allMatch(item -> item instanceof Integer || item instanceof Character)) {
      return List.of();
    }
    return Stream.of(0, (int) '0')
        .filter(
            offset ->
                items.stream()
                    .allMatch(
                        item ->
                            code(item) + offset >= 0
                                && code(item) + offset < Character.MIN_SURROGATE))
        .toList();
  }

  private static int code(Object item) {
    return item instanceof Character character ? character : (Integer) item;
  }

  private static String characters(List<Object> items, int offset) {
    return items.stream()
        .map(item -> Character.toString(code(item) + offset))
        .collect(Collectors.joining());
  }

  private static Phrase charAt(String text, String index, int offset) {
    Phrase character = Phrase.primary(text + ".charAt(" + index + ")");
    return offset == 0 ? character : character.then("-", Phrase.primary("" + offset));
  }
}
