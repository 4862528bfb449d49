package dev.birdie.worker.javac;

import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Request;
import java.util.stream.Collectors;

/** Puts a function where plain Java can call it, as a post shows it. */
public final class Enclosure {
  private Enclosure() {}

  /** The text, and a {@code class Main} that is left open for its main method. */
  public static String of(Javac javac, Request.Enclose request) {
    String text = request.text();
    Outline outline = FormFinder.outline(javac, text, request.release());
    if (outline instanceof Outline.Lambda lambda) {
      String field = "  $F0 $f =\n" + text.substring(lambda.start(), lambda.end()) + "\n  ;\n\n";
      return opening(text, lambda.importsEnd()) + interfaces(lambda, request.entryPoint()) + field;
    }
    if (outline instanceof Outline.Members members) {
      return opening(text, members.importsEnd()) + text.substring(members.importsEnd()) + "\n\n";
    }
    return text + "\n\nclass Main {\n";
  }

  private static String opening(String text, int importsEnd) {
    return (importsEnd == 0 ? "" : text.substring(0, importsEnd) + "\n\n") + "class Main {\n";
  }

  private static String interfaces(Outline.Lambda lambda, EntryPoint point) {
    return LambdaTyping.of(lambda, point).interfaces().stream()
        .map(line -> "  " + line + "\n")
        .collect(Collectors.joining());
  }
}
