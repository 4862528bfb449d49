package dev.birdie.report;

import dev.birdie.convention.Convention;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.TestCase;
import dev.birdie.source.FormFinder;
import dev.birdie.source.Javac;
import dev.birdie.source.LambdaTyping;
import dev.birdie.source.Outline;
import dev.birdie.source.Unit;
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

  static String of(Scorecard card, List<TestCase> examples) {
    Convention convention = card.convention().orElseThrow();
    EntryPoint point = convention.call().entryPoint();
    String text = card.text().text();
    String syntax =
        point.className().startsWith(Unit.WRAPPER)
            ? point.callSyntax().replace(point.className(), "Main").replace(".$f()", ".$f")
            : point.callSyntax();
    String main =
        examples.stream()
                .map(example -> "    {\n" + call(convention, syntax, example) + "    }\n")
                .collect(
                    Collectors.joining(
                        "",
                        "  public static void main(String[] args) throws Throwable {\n",
                        "  }\n"))
            + (convention.call().answerAt() == Call.PRINTED ? "" : "\n" + SHOW)
            + "}";
    Outline outline =
        FormFinder.outline(new Javac(), text, Math.min(card.release(), Javac.FEATURE));
    if (outline instanceof Outline.Lambda lambda) {
      String field = "  $F0 $f =\n" + text.substring(lambda.start(), lambda.end()) + "\n  ;\n\n";
      return opening(text, lambda.importsEnd()) + interfaces(lambda, point) + field + main;
    }
    if (outline instanceof Outline.Members members) {
      int end = members.importsEnd();
      return opening(text, end) + text.substring(end) + "\n\n" + main;
    }
    return text + "\n\nclass Main {\n" + main;
  }

  private static String opening(String text, int importsEnd) {
    return (importsEnd == 0 ? "" : text.substring(0, importsEnd) + "\n\n") + "class Main {\n";
  }

  private static String interfaces(Outline.Lambda lambda, EntryPoint point) {
    return LambdaTyping.candidates(lambda, List.of(point.parameterTypes())).stream()
        .filter(typing -> (typing.result() == Outline.Result.VALUE) == point.returnsValue())
        .flatMap(typing -> typing.interfaces().stream())
        .map(line -> "  " + line + "\n")
        .collect(Collectors.joining());
  }

  private static String call(Convention convention, String syntax, TestCase example) {
    Call call = convention.call();
    @Nullable Object[] values =
        call.signature().arguments(convention.feed(example.input()).arguments().get(0));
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
