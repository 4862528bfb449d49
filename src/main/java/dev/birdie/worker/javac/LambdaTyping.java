package dev.birdie.worker.javac;

import dev.birdie.worker.javac.Outline.Lambda;
import dev.birdie.worker.javac.Outline.Yield;
import dev.birdie.worker.protocol.EntryPoint;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One type that a lambda might have: the parameter types of each curried stage, and its result. */
public record LambdaTyping(List<List<String>> stages, Yield result) {

  /** The typings that fit the lambda's syntax, given the parameter lists that a puzzle offers. */
  public static List<LambdaTyping> candidates(Lambda lambda, List<List<String>> offered) {
    List<String> declared = lambda.stages().stream().flatMap(List::stream).toList();
    boolean selfTyped = !lambda.stages().isEmpty() && !declared.contains("");
    Set<LambdaTyping> typings = new LinkedHashSet<>();
    for (List<String> types : selfTyped ? List.of(declared) : offered) {
      if (lambda.stages().isEmpty() || types.size() == declared.size()) {
        for (Yield result : lambda.results()) {
          typings.add(new LambdaTyping(inStages(lambda, types), result));
        }
      }
    }
    return List.copyOf(typings);
  }

  /** The typing under which a lambda has this entry point. */
  public static LambdaTyping of(Lambda lambda, EntryPoint point) {
    return new LambdaTyping(
        inStages(lambda, point.parameterTypes()), point.returnsValue() ? Yield.VALUE : Yield.VOID);
  }

  private static List<List<String>> inStages(Lambda lambda, List<String> types) {
    if (lambda.stages().isEmpty()) {
      return List.of(types);
    }
    List<List<String>> stages = new ArrayList<>();
    int next = 0;
    for (List<String> declared : lambda.stages()) {
      boolean typed = !declared.contains("");
      stages.add(typed ? declared : types.subList(next, next + declared.size()));
      next += declared.size();
    }
    return stages;
  }

  /** The interfaces that make up this type, of which the first is {@code $F0}. */
  public List<String> interfaces() {
    List<String> interfaces = new ArrayList<>();
    for (int stage = 0; stage < stages.size(); stage++) {
      List<String> types = stages.get(stage);
      String last = result == Yield.VALUE ? "Object" : "void";
      String returned = stage + 1 < stages.size() ? "$F" + (stage + 1) : last;
      String parameters =
          IntStream.range(0, types.size())
              .mapToObj(i -> types.get(i) + " p" + i)
              .collect(Collectors.joining(", "));
      interfaces.add(
          "interface $F" + stage + " { " + returned + " f(" + parameters + ") throws Throwable; }");
    }
    return interfaces;
  }

  /** A class whose one method returns the lambda; {@code number} keeps candidates apart. */
  public Unit unit(String text, Lambda lambda, int number) {
    String before =
        String.join("", interfaces()) + "$F0 " + EntryPoint.LAMBDA_FACTORY + "(){return ";
    return Unit.wrapped(
        EntryPoint.WRAPPER + number,
        text,
        lambda.importsEnd(),
        before,
        lambda.start(),
        lambda.end(),
        ";}");
  }
}
