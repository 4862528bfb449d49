package dev.birdie.worker.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.birdie.source.CompileMessage;
import dev.birdie.worker.javac.Javac.Parsed;
import dev.birdie.worker.protocol.EntryPoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds an entry's outline by parsing it as each thing that it could be. */
public final class FormFinder {
  private static final String SNIPPET =
      "This is a bare snippet, with no way to be given an input. Make it a lambda (s->…), a"
          + " method or a program.";

  private FormFinder() {}

  public static Outline outline(Javac javac, String text, int release) {
    Parsed file = javac.parse(List.of(Unit.plain(EntryPoint.WRAPPER, text)), release).get(0);
    if (file.errors().isEmpty() && isWholeFile(file)) {
      return new Outline.File();
    }
    int importsEnd = importsEnd(file);
    List<Parsed> readings =
        javac.parse(
            List.of(
                Unit.wrapped(text, importsEnd, "Object $f=", ";"),
                Unit.members(text, importsEnd),
                Unit.wrapped(text, importsEnd, "{", ";}")),
            release);
    Parsed expression = readings.get(0);
    Parsed members = readings.get(1);
    Parsed statements = readings.get(2);

    ExpressionTree value = soleValue(expression);
    if (value instanceof LambdaExpressionTree || value instanceof MemberReferenceTree) {
      return LambdaReader.read(expression, value, importsEnd);
    }
    if (membersOf(members).stream().anyMatch(FormFinder::isCallable)) {
      boolean hasMain = hasMain(membersOf(members));
      // A compact source file must satisfy javac as it is, which is stricter than in a class.
      return hasMain && release >= NewerJava.COMPACT_SOURCE && !file.errors().isEmpty()
          ? new Outline.Invalid(file.errors())
          : new Outline.Members(importsEnd, hasMain);
    }
    if (value != null || members.errors().isEmpty() || statements.errors().isEmpty()) {
      return new Outline.Invalid(List.of(CompileMessage.general(SNIPPET)));
    }
    // The reading that got furthest is the one that the author meant.
    Parsed meant =
        Collections.max(
            List.of(file, members, expression), Comparator.comparingInt(FormFinder::firstErrorAt));
    return new Outline.Invalid(meant.errors());
  }

  private static boolean isWholeFile(Parsed file) {
    for (Tree declaration : file.tree().getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        return !type.getSimpleName().contentEquals(EntryPoint.WRAPPER)
            || hasMain(type.getMembers());
      }
    }
    return false;
  }

  private static int importsEnd(Parsed file) {
    List<Tree> header = new ArrayList<>(file.tree().getImports());
    if (file.tree().getPackage() != null) {
      header.add(0, file.tree().getPackage());
    }
    return header.isEmpty() ? 0 : file.end(header.get(header.size() - 1));
  }

  /** The wrapper's members, or none if the text is malformed or closes the wrapper itself. */
  private static List<? extends Tree> membersOf(Parsed wrapped) {
    List<? extends Tree> types = wrapped.tree().getTypeDecls();
    return wrapped.errors().isEmpty() && types.size() == 1 && types.get(0) instanceof ClassTree type
        ? type.getMembers()
        : List.of();
  }

  private static @Nullable ExpressionTree soleValue(Parsed wrapped) {
    List<? extends Tree> members = membersOf(wrapped);
    return members.size() == 1 && members.get(0) instanceof VariableTree field
        ? LambdaReader.withoutParentheses(field.getInitializer())
        : null;
  }

  private static boolean isCallable(Tree member) {
    return member instanceof MethodTree
        || (member instanceof VariableTree field
            && (field.getInitializer() instanceof LambdaExpressionTree
                || field.getInitializer() instanceof MemberReferenceTree));
  }

  private static boolean hasMain(List<? extends Tree> members) {
    return members.stream()
        .anyMatch(
            member ->
                member instanceof MethodTree method
                    && method.getName().contentEquals("main")
                    && String.valueOf(method.getReturnType()).equals("void"));
  }

  private static int firstErrorAt(Parsed reading) {
    return reading.errors().stream().mapToInt(CompileMessage::offset).min().orElse(-1);
  }
}
