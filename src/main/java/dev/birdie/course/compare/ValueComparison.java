package dev.birdie.course.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.birdie.convention.Extraction;
import dev.birdie.convention.PrintedNumbers;
import dev.birdie.shape.Value;
import dev.birdie.worker.protocol.Layout;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Compares literals as values, so spelling does not matter, and nesting does.
 *
 * @param numbers holds the tolerances
 * @param anyOrder whether the items of the outermost list may come in any order
 */
record ValueComparison(TokenComparison numbers, boolean anyOrder) implements Comparison {
  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    Value want = Value.tryParse(new String(expected, UTF_8), true).orElse(null);
    String output = new String(actual, UTF_8);
    if (want == null) {
      return GOLF.accepts(expected, actual);
    }
    if (want.isText()) {
      // Taking a quoted string too would let an entry off removing quotes or escapes.
      return output.equals(want.text()) || output.equals(want.text() + "\n");
    }
    Value got = Value.tryParse(output, true).orElse(null);
    if (got != null && anyOrder && want.isList() && got.isList()) {
      return sorted(want).equals(sorted(got));
    }
    return got != null && matches(want, got);
  }

  /** A string comes bare, and would else be read as whatever literal it looks like. */
  @Override
  public UnaryOperator<byte[]> storing(List<byte[]> examples, boolean isPrinted) {
    boolean areStrings =
        !examples.isEmpty()
            && examples.stream()
                .allMatch(
                    each ->
                        Value.tryParse(new String(each, UTF_8), true)
                            .filter(Value::isText)
                            .isPresent());
    return answer -> {
      if (!areStrings && accepts(answer, answer)) {
        return answer;
      }
      String text = new String(answer, UTF_8);
      int end = text.length() - (isPrinted && text.endsWith("\n") ? 1 : 0);
      return Value.of(text.substring(0, end)).toString().getBytes(UTF_8);
    };
  }

  private boolean matches(Value want, Value got) {
    if (!want.isList() || !got.isList()) {
      return key(want).equals(key(got))
          || want.kind() == Value.ValueKind.NUMBER
              && got.kind() == Value.ValueKind.NUMBER
              && numbers.accepts(want.text().getBytes(UTF_8), got.text().getBytes(UTF_8));
    }
    boolean same = want.items().size() == got.items().size();
    for (int i = 0; same && i < want.items().size(); i++) {
      same = matches(want.items().get(i), got.items().get(i));
    }
    return same;
  }

  private static List<String> sorted(Value list) {
    return list.items().stream().map(ValueComparison::key).sorted().toList();
  }

  /** Equal for values that count as the same. */
  private static String key(Value value) {
    return switch (value.kind()) {
      case LIST -> Lists.transform(value.items(), ValueComparison::key).toString();
      case NUMBER -> PrintedNumbers.canonical(value.text());
      case BOOLEAN -> value.text().equals("true") ? "1" : "0";
      case CHAR, STRING -> Value.of(value.text()).toString();
      case NULL -> "null";
    };
  }

  @Override
  public List<Layout> layouts() {
    return List.of(Layout.LITERAL, Layout.LITERAL_STRINGS);
  }

  @Override
  public List<Extraction> extractions() {
    return Extraction.LISTS;
  }
}
