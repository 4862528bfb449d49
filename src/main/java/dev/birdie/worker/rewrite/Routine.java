package dev.birdie.worker.rewrite;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Form;
import dev.birdie.source.Token;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.syntax.Code;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An entry that is one function and nothing else: a lambda, or a method with or without a class.
 *
 * @param whole all of it but the imports
 * @param body a block, or a lambda's expression
 */
record Routine(Node whole, Node function, List<Variable> parameters, Node body) {
  static Optional<Routine> of(Code code) {
    List<Node> top = code.root().children().stream().filter(n -> !n.is(Kind.IMPORT)).toList();
    List<Node> members =
        top.size() == 1 && top.get(0).tree() instanceof ClassTree type
            ? code.all(type.getMembers())
            : top;
    if (members.size() != 1 || !members.get(0).is(Kind.METHOD, Kind.LAMBDA_EXPRESSION)) {
      return Optional.empty();
    }
    List<Variable> parameters = new ArrayList<>();
    Node body = members.get(0);
    for (; body.is(Kind.METHOD, Kind.LAMBDA_EXPRESSION); body = body.lastChild()) {
      body.children().forEach(part -> Variable.of(part).ifPresent(parameters::add));
    }
    return Optional.of(new Routine(top.get(0), members.get(0), parameters, body));
  }

  /** For a rewrite of the whole entry, which is shown every node. */
  static Optional<Routine> at(Node node) {
    return node == node.code().root() ? of(node.code()) : Optional.empty();
  }

  /** The curried header for these names. */
  static String arrows(List<String> names) {
    return names.isEmpty() ? "()->" : String.join("->", names) + "->";
  }

  static String simple(String type) {
    return type.replace("java.lang.", "");
  }

  /** A type with no package at all, as tables name it. */
  static String bareName(String type) {
    return type.replaceAll("[a-z]+\\.(?!\\.)", "");
  }

  static String methodHeader(String result, List<String> types, List<String> names) {
    return IntStream.range(0, names.size())
        .mapToObj(i -> simple(types.get(i)) + " " + names.get(i))
        .collect(Collectors.joining(",", simple(result) + " f(", ")"));
  }

  /** Some one-letter name that the text does not use. */
  static String freshName(Code code) {
    Set<String> taken = code.root().tokens().stream().map(Token::text).collect(Collectors.toSet());
    return Stream.of("xyzijkqrtuvwbcdeghlmopXYZ".split(""))
        .filter(name -> !taken.contains(name))
        .findFirst()
        .orElse("$$");
  }

  boolean isLambda() {
    return function.is(Kind.LAMBDA_EXPRESSION);
  }

  List<String> names() {
    return parameters.stream().map(parameter -> parameter.name().text()).toList();
  }

  List<String> types() {
    return whole.code().parameterTypes();
  }

  /** Where it calls itself. */
  List<Node> selfCalls() {
    return isLambda() ? List.of() : whole.code().uses(function).stream().map(Node::parent).toList();
  }

  /** The expression that it ends by returning. */
  Optional<Node> result() {
    if (!body.is(Kind.BLOCK)) {
      return Optional.of(body);
    }
    return body.children().stream()
        .reduce((first, second) -> second)
        .filter(last -> last.is(Kind.RETURN))
        .flatMap(last -> last.children().stream().findFirst());
  }

  /** Where a method says what it returns. */
  Optional<Node> resultType() {
    return function.tree() instanceof MethodTree method
        ? whole.code().find(method.getReturnType())
        : Optional.empty();
  }

  /** The edits that give it this body, and make a method return this type. */
  List<Edit> becomes(String type, String blockOrExpression) {
    List<Edit> edits = new ArrayList<>();
    resultType().ifPresent(old -> edits.add(old.becomes(simple(type))));
    edits.add(body.becomes(isLambda() ? blockOrExpression : block(blockOrExpression)));
    return edits;
  }

  static String block(String body) {
    return body.startsWith("{") ? body : "{return " + body + ";}";
  }

  /** The same form with other names for its parameters, or else the shortest form allowed. */
  String header(List<String> names, Target target) {
    if (target.mayReform() && target.allows(Form.LAMBDA)) {
      return arrows(names);
    }
    if (!isLambda()) {
      return methodHeader(resultType().map(Node::text).orElse("void"), types(), names);
    }
    boolean isCurried = function.lastChild() != body;
    return isCurried || names.size() == 1 ? arrows(names) : "(" + String.join(",", names) + ")->";
  }
}
