package dev.birdie.worker.javac;

import static dev.birdie.worker.javac.Outline.Yield.VALUE;
import static dev.birdie.worker.javac.Outline.Yield.VOID;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.birdie.worker.javac.Javac.Parsed;
import dev.birdie.worker.javac.Outline.Yield;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads from a lambda's syntax all that it says about its type. */
final class LambdaReader {
  private static final List<String> USUALLY_VOID = List.of("print", "println", "forEach", "sort");

  private LambdaReader() {}

  static Outline.Lambda read(Parsed parsed, ExpressionTree function, int importsEnd) {
    List<List<String>> stages = new ArrayList<>();
    Tree body = function;
    while (body instanceof LambdaExpressionTree lambda) {
      stages.add(lambda.getParameters().stream().map(LambdaReader::declaredType).toList());
      body =
          lambda.getBody() instanceof ExpressionTree expression
              ? withoutParentheses(expression)
              : lambda.getBody();
    }
    return new Outline.Lambda(
        importsEnd, parsed.start(function), parsed.end(function), stages, results(body));
  }

  static ExpressionTree withoutParentheses(ExpressionTree expression) {
    return expression instanceof ParenthesizedTree parenthesized
        ? withoutParentheses(parenthesized.getExpression())
        : expression;
  }

  private static String declaredType(VariableTree parameter) {
    String type = parameter.getType() == null ? "" : parameter.getType().toString();
    if (type.endsWith("[]") && parameter.toString().contains("...")) {
      return type.substring(0, type.length() - 2) + "...";
    }
    return type.equals("var") ? "" : type;
  }

  private static List<Yield> results(Tree body) {
    if (body instanceof BlockTree block) {
      ReturnFinder finder = new ReturnFinder();
      finder.scan(block, null);
      return List.of(finder.returnsValue ? VALUE : VOID);
    }
    if (body instanceof MethodInvocationTree call) {
      String name = call.getMethodSelect().toString();
      return USUALLY_VOID.contains(name.substring(name.lastIndexOf('.') + 1))
          ? List.of(VOID, VALUE)
          : List.of(VALUE, VOID);
    }
    return body instanceof MemberReferenceTree ? List.of(VALUE, VOID) : List.of(VALUE);
  }

  /** Looks for a lambda's own {@code return x}, passing over those of nested code. */
  private static final class ReturnFinder extends TreeScanner<@Nullable Void, @Nullable Void> {
    private boolean returnsValue;

    @Override
    public @Nullable Void scan(@Nullable Tree node, @Nullable Void unused) {
      if (node instanceof ReturnTree statement) {
        returnsValue |= statement.getExpression() != null;
      } else if (!(node instanceof LambdaExpressionTree || node instanceof ClassTree)) {
        super.scan(node, null);
      }
      return null;
    }
  }
}
