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
        static void $show(Object v) {
          if (v instanceof java.util.stream.BaseStream) {
            java.util.List<Object> all = new java.util.ArrayList<>();
            ((java.util.stream.BaseStream<?, ?>) v).iterator().forEachRemaining(all::add);
            v = all.toArray();
          }
          String text = java.util.Arrays.deepToString(new Object[] {v});
          System.out.println(text.substring(1, text.length() - 1));
        }
      """;
  private static final String STREAMS = "(?s)    if .*?\n    }\n";

  private Wrapper() {}

  /** Closes the {@code class Main} that the text of {@code enclosed} ends in. */
  static String of(Scorecard card, String enclosed, List<TestCase> examples) {
    Convention convention = card.convention().orElseThrow();
    EntryPoint point = convention.call().entryPoint();

    String syntax =
        point.className().startsWith(EntryPoint.WRAPPER)
            ? point.callSyntax().replace(point.className(), "Main").replace(".$f()", ".$f")
            : point.callSyntax();
    String text = card.text().text();
    // Only code that names a stream, or a method that makes one, can return one.
    boolean mayStream =
        (text + point.parameterTypes())
            .matches(
                "(?s).*([sS]tream|chars|codePoints|lines|results|tokens|ints|longs|doubles).*");
    String members =
        examples.stream()
                .map(example -> "    { " + call(convention, syntax, example) + " }\n")
                .collect(
                    Collectors.joining(
                        "",
                        "  public static void main(String[] args) throws Throwable {\n",
                        "  }\n"))
            + (convention.call().answerAt() == Call.PRINTED
                ? ""
                : mayStream ? SHOW : SHOW.replaceFirst(STREAMS, ""))
            + "}";
    // `java File.java` starts the first class.
    return point.className().startsWith(EntryPoint.WRAPPER) || point.className().contains(".")
        ? enclosed + members
        : Post.beforeTypes(text, "class Main {\n" + members);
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
      code.append(type.replace("java.lang.", "") + " a" + i + " = ");
      code.append(JavaLiterals.of(values[i], type)).append("; ");
    }
    String invocation = syntax.formatted(names.toArray());
    String input = convention.asGiven(example.input()).replaceFirst("\n\\z", "");
    String label = values.length > 1 ? input.replace("\n", ", ") : input;
    return code.append("System.out.print(" + JavaLiterals.of(label + " -> ", "") + "); ")
        .append(
            switch (call.answerAt()) {
              case Call.RETURNED -> "$show(" + invocation + ");";
              case Call.PRINTED -> invocation + "; System.out.println();";
              default -> invocation + "; $show(a" + call.answerAt() + ");";
            })
        .toString();
  }
}
