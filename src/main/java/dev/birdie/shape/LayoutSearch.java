package dev.birdie.shape;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Finds the lines of a contest's format one by one, trying first those that use a count. */
final class LayoutSearch {
  private static final int MOST_LINES = 10;
  private static final int MOST_SCALARS = 6;
  private static final String REST = "rest: text[]\n";

  private final List<String> examples;

  /** In characters read, so that large examples get fewer tries. */
  private long effort = 40_000_000;

  LayoutSearch(List<String> examples) {
    this.examples = examples;
  }

  Optional<Shape> find() {
    // An input with no count may still be a table, which is likelier than a line for each field.
    return extend(List.of(), true).or(() -> whole()).or(() -> extend(List.of(), false));
  }

  private Optional<Shape> whole() {
    boolean isTall = examples.stream().anyMatch(each -> Tokens.lines(each).size() > 1);
    boolean isUneven =
        examples.stream().map(each -> Tokens.lines(each).size()).distinct().count() > 1;
    List<String> formats = new ArrayList<>();
    if (isUneven) {
      formats.addAll(List.of("a: long[][]", "a: long[][] ragged", "a: char[][]", "a: text[]"));
    } else if (isTall
        && examples.stream().allMatch(each -> each.matches("[^\\s\\d]{2,}+\n[^ \\d]++"))) {
      formats.add("a: char[][]");
    }
    return formats.stream().flatMap(format -> Tightening.of(format, examples).stream()).findFirst();
  }

  private Optional<Shape> extend(List<String> lines, boolean needsCount) {
    String format = String.join("", lines);
    Shape shape;
    List<Value> inputs;
    effort -= 10_000 + examples.stream().mapToLong(String::length).sum();
    try {
      shape = FormatParser.parse(format + REST);
      inputs = examples.stream().map(shape::read).toList();
    } catch (Misfit | BadInputException misread) {
      return Optional.empty();
    }
    int last = shape.parts().size() - 1;
    List<String> next =
        inputs.stream()
            .flatMap(input -> input.items().get(last).items().stream().limit(1))
            .map(Value::text)
            .toList();
    if (next.isEmpty()) {
      return needsCount && shape.sizes().isEmpty()
          ? Optional.empty()
          : Tightening.of(format, examples);
    }
    List<String> counts = new ArrayList<>();
    for (int i = 0; i < last; i++) {
      int at = i;
      if (shape.parts().get(i) instanceof Field field
          && field.isVariable()
          && inputs.stream().anyMatch(input -> input.items().get(at).asLong() > 1)) {
        counts.add(field.name());
      }
    }
    Optional<Shape> found = Optional.empty();
    if (lines.size() > 2 && counts.contains("a") && lines.get(0).equals("a: long\n")) {
      String body = String.join("", lines.subList(1, lines.size())).indent(2);
      found = Tightening.of(lines.get(0) + "repeat a\n" + body, examples);
    }
    for (String line : guesses(next, counts, Part.fields(shape.parts()).size() - 1)) {
      // Two less one is no evidence of a count.
      boolean isWeak =
          line.startsWith("repeat a-1")
              && inputs.stream().allMatch(input -> input.items().get(0).asLong() < 3);
      if (found.isEmpty() && !isWeak && lines.size() < MOST_LINES && effort > 0) {
        found =
            extend(
                ImmutableList.<String>builder().addAll(lines).add(line + "\n").build(), needsCount);
      }
    }
    return found;
  }

  /** What the next line of each example may be, or start. */
  private static List<String> guesses(List<String> next, List<String> counts, int fields) {
    List<List<String>> rows = next.stream().map(Tokens::words).toList();
    String type = type(rows.stream().flatMap(List::stream).toList());
    String name = Inference.name(fields) + ": ";
    int width = rows.get(0).size();
    StringJoiner scalars = new StringJoiner(", ");
    if (width <= MOST_SCALARS && rows.stream().allMatch(row -> row.size() == width)) {
      for (int i = 0; i < width; i++) {
        int column = i;
        scalars.add(
            Inference.name(fields + i)
                + ": "
                + type(Lists.transform(rows, row -> row.get(column))));
      }
    }
    String weights = width == 3 ? " weights " + Long.MIN_VALUE + ".." + Long.MAX_VALUE : "";
    List<String> guesses = new ArrayList<>();
    for (String n : counts) {
      for (String m : Lists.reverse(counts)) {
        guesses.add(name + type + "[" + n + "][" + m + "]");
        guesses.add(name + "char[" + n + "][" + m + "]");
        guesses.addAll(
            n.equals(m) ? List.of() : List.of(name + "graph[" + m + "] 1.." + n + weights));
      }
    }
    for (String n : Lists.reverse(counts)) {
      guesses.add(name + "tree 1.." + n + weights);
      guesses.add(name + type + "[" + n + "]");
      guesses.addAll(
          width == 1 && !type.equals("long") ? List.of(name + "char[" + n + "]") : List.of());
    }
    for (String count : Lists.reverse(counts)) {
      guesses.add("repeat " + count + "\n  " + scalars);
      guesses.add("repeat " + count + "-1\n  " + scalars);
    }
    boolean isProse =
        type.equals("word")
            && rows.stream().anyMatch(row -> row.size() != 1)
            && scalars.toString().indexOf("long") < 0;
    guesses.add(
        isProse ? name + "text" : scalars.length() > 0 ? scalars.toString() : name + type + "[]");
    if (guesses.size() == 1 || type.equals("word")) {
      guesses.add(name + "text");
    }
    return guesses;
  }

  private static String type(List<String> words) {
    String type = Inference.scalar(Lists.transform(words, Tokens::scalar));
    return type.equals("any") || type.equals("text") ? "word" : type;
  }
}
