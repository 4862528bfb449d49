package dev.birdie.worker.javac;

import dev.birdie.source.CompileMessage;
import dev.birdie.source.Spelling;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks, of the types under which a lambda does not compile, the one that its author meant. */
public final class ClosestTyping {
  private static final Pattern MISSING_METHOD =
      Pattern.compile("symbol: +method (\\w+)\\(.*\\R *location: .*?(java\\.[\\w.]+)(<.*>)?$");

  private ClosestTyping() {}

  /** The errors of that type, of which the first names it if there was a choice. */
  public static List<CompileMessage> errors(Map<LambdaTyping, List<CompileMessage>> tried) {
    // A wrong type fails where the parameter is first used, and that hides the errors after it.
    Comparator<List<CompileMessage>> earliestFirst =
        Comparator.<List<CompileMessage>, int[]>comparing(ClosestTyping::offsets, Arrays::compare)
            .thenComparingLong(
                errors -> errors.stream().filter(error -> meant(error).isPresent()).count());
    var closest = Collections.max(tried.entrySet(), Map.Entry.comparingByValue(earliestFirst));
    boolean hadChoice =
        tried.keySet().stream()
            .anyMatch(other -> !other.stages().equals(closest.getKey().stages()));
    List<CompileMessage> errors = new ArrayList<>();
    for (CompileMessage error : closest.getValue()) {
      String text =
          error.text() + meant(error).map(name -> "\nDid you mean " + name + "?").orElse("");
      text += hadChoice && errors.isEmpty() ? "\n" + assumption(closest.getKey()) : "";
      errors.add(new CompileMessage(error.offset(), error.code(), text));
    }
    return errors;
  }

  private static int[] offsets(List<CompileMessage> errors) {
    IntStream offsets = errors.stream().mapToInt(CompileMessage::offset).sorted();
    return IntStream.concat(offsets, IntStream.of(Integer.MAX_VALUE)).toArray();
  }

  private static String assumption(LambdaTyping typing) {
    String types = typing.stages().stream().flatMap(List::stream).collect(Collectors.joining(", "));
    return "The lambda was taken to have the parameters ("
        + types.replaceAll("java\\.([a-z]+\\.)+", "")
        + "), which came closest.";
  }

  /** The method of a JDK type that an unknown name is a slip for. */
  private static Optional<String> meant(CompileMessage error) {
    Matcher missing = MISSING_METHOD.matcher(error.text());
    try {
      return !missing.find()
          ? Optional.empty()
          : Spelling.nearest(
                  missing.group(1),
                  Stream.of(Class.forName(missing.group(2), false, null).getMethods())
                      .map(Method::getName)
                      .sorted()
                      .toList())
              .filter(name -> !name.equals(missing.group(1)));
    } catch (ClassNotFoundException nestedOrNotInTheBase) {
      return Optional.empty();
    }
  }
}
