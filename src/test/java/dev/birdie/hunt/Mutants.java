package dev.birdie.hunt;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes every one-step change to a method: to an operator, an operand, a literal or a type. */
final class Mutants extends TreeScanner<Void, Void> {
  private static final String BEFORE = "class Subject{";
  private static final List<List<String>> FAMILIES =
      List.of(
          List.of("+", "-", "*", "|", "^"),
          List.of("/", "%"),
          List.of("&", "|", "^"),
          List.of("<<", ">>"),
          List.of("<", "<=", "==", "!=", ">=", ">"),
          List.of("+=", "-=", "|=", "^=", "="),
          List.of("*=", "&=", "%=", "/="));
  private static final Map<String, List<String>> NARROWER =
      Map.of(
          "long", List.of("int"),
          "int", List.of("char", "short", "byte"),
          "char", List.of("short", "byte"));

  private final String text;
  private final Javac.Parsed parsed;
  private final Map<String, Mutant> bySource = new LinkedHashMap<>();

  /** The change is written as the offset, the old text and the new. */
  record Mutant(String change, String source) {}

  private Mutants(String method) {
    text = BEFORE + method + "}";
    parsed = new Javac().parse(List.of(Unit.plain("Subject", text)), 17).get(0);
  }

  static List<Mutant> of(String method) {
    Mutants mutants = new Mutants(method);
    mutants.scan(mutants.parsed.tree(), null);
    return List.copyOf(mutants.bySource.values());
  }

  @Override
  public Void visitBinary(BinaryTree node, Void unused) {
    swapOperator(node.getLeftOperand(), node.getRightOperand());
    replace(parsed.end(node.getLeftOperand()), parsed.end(node), "");
    replace(parsed.start(node), parsed.start(node.getRightOperand()), "");
    wrapAround(node.getLeftOperand());
    wrapAround(node.getRightOperand());
    return super.visitBinary(node, unused);
  }

  @Override
  public Void visitCompoundAssignment(CompoundAssignmentTree node, Void unused) {
    swapOperator(node.getVariable(), node.getExpression());
    wrapAround(node.getExpression());
    return super.visitCompoundAssignment(node, unused);
  }

  @Override
  public Void visitUnary(UnaryTree node, Void unused) {
    String operand = source(node.getExpression());
    replace(node, operand);
    if (source(node).contains("++")) {
      replace(node, source(node).replace("++", "--"));
    }
    return super.visitUnary(node, unused);
  }

  @Override
  public Void visitLiteral(LiteralTree node, Void unused) {
    if (node.getValue() instanceof Integer value) {
      List<Integer> near = new ArrayList<>(List.of(value - 1, value + 1));
      if (value > 20) {
        near.addAll(List.of(value * 9 / 10, value / 2));
      }
      near.forEach(other -> replace(node, other < 0 ? "(" + other + ")" : other.toString()));
    } else if (node.getValue() instanceof String) {
      for (int at = parsed.start(node) + 1; at < parsed.end(node) - 1; at++) {
        replace(at, at + 1, "");
      }
    }
    return null;
  }

  @Override
  public Void visitPrimitiveType(PrimitiveTypeTree node, Void unused) {
    NARROWER.getOrDefault(source(node), List.of()).forEach(type -> replace(node, type));
    return null;
  }

  /** A variable that wraps around gives a fault that only its larger values show. */
  private void wrapAround(Tree operand) {
    if (operand instanceof IdentifierTree) {
      for (int modulus : List.of(4, 8, 16, 128)) {
        replace(operand, "(" + source(operand) + "%" + modulus + ")");
      }
    }
  }

  private void swapOperator(Tree left, Tree right) {
    String operator = text.substring(parsed.end(left), parsed.start(right)).strip();
    int at = text.indexOf(operator, parsed.end(left));
    for (List<String> family : FAMILIES) {
      if (family.contains(operator)) {
        family.forEach(other -> replace(at, at + operator.length(), other));
      }
    }
  }

  private String source(Tree node) {
    return text.substring(parsed.start(node), parsed.end(node));
  }

  private void replace(Tree node, String replacement) {
    replace(parsed.start(node), parsed.end(node), replacement);
  }

  private void replace(int from, int to, String replacement) {
    String old = text.substring(from, to);
    String source =
        text.substring(BEFORE.length(), from) + replacement + text.substring(to, text.length() - 1);
    if (!old.equals(replacement)) {
      String change = "%d `%s` to `%s`".formatted(from - BEFORE.length(), old, replacement);
      bySource.putIfAbsent(source, new Mutant(change, source));
    }
  }
}
