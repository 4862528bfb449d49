package dev.birdie.report;

import dev.birdie.convention.Convention;
import dev.birdie.course.TestCase;
import dev.birdie.judge.Scorecard;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A program around a function, which calls it on some examples. */
final class Wrapper {
  private static final String SHOW =
      """
        static void show(Object value) {
          if (value instanceof java.util.stream.IntStream) value = ((java.util.stream.IntStream) value).toArray();
          if (value instanceof java.util.stream.Stream) value = ((java.util.stream.Stream<?>) value).toArray();
          String text = java.util.Arrays.deepToString(new Object[] {value});
          System.out.println(text.substring(1, text.length() - 1));
        }
      """;

  private Wrapper() {}

  /** Closes the {@code class Main} that the text of {@code enclosed} ends in. */
  static String of(Scorecard card, String enclosed, List<TestCase> examples) {
    Convention convention = card.convention().orElseThrow();
    EntryPoint point = convention.call().entryPoint();

    String syntax =
        point.className().startsWith(EntryPoint.WRAPPER)
            ? point.callSyntax().replace(point.className(), "Main").replace(".$f()", ".$f")
            : point.callSyntax();
    return enclosed
        + examples.stream()
            .map(example -> "    {\n" + call(convention, syntax, example) + "    }\n")
            .collect(
                Collectors.joining(
                    "", "  public static void main(String[] args) throws Throwable {\n", "  }\n"))
        + (convention.call().answerAt() == Call.PRINTED ? "" : "\n" + SHOW)
        + "}";
  }

  private static String call(Convention convention, String syntax, TestCase example) {
    Call call = convention.call();
    @Nullable Object[] values =
        call.signature().arguments(String.join("", convention.feed(example.input()).arguments()));
    StringBuilder code = new StringBuilder();
    List<String> names = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      String type = call.signature().types().get(i).javaName();
      names.add("a" + i);
      code.append("      " + type.replace("java.lang.", "") + " a" + i + " = ");
      code.append(JavaLiterals.of(values[i], type)).append(";\n");
    }
    String invocation = syntax.formatted(names.toArray());
    return code.append("      ")
        .append(
            switch (call.answerAt()) {
              case Call.RETURNED -> "show(" + invocation + ");\n";
              case Call.PRINTED -> invocation + ";\n      System.out.println();\n";
              default -> invocation + ";\n      show(a" + call.answerAt() + ");\n";
            })
        .toString();
  }
}
