package dev.birdie.worker.rewrite;

import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.syntax.Code;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Every rewrite, in its stage. */
public final class Catalogue {
  record Named(String name, Rewrite rewrite) {}

  static final List<List<Named>> STAGES =
      List.of(
          List.of(
              new Named("modifiers", new Modifiers()),
              new Named("shortest names", new Names()),
              new Named("braces", new Braces()),
              new Named("parentheses", new Parentheses()),
              new Named("unused code", new Unused())),
          List.of(
              new Named("the class around it", new Shell()),
              new Named("early exits", new EarlyExits()),
              new Named("for-each", new ForEach()),
              new Named("inline a method", new InlineMethods()),
              new Named("inline a variable", new InlineVariables())),
          Stream.concat(
                  Rule.load().stream().map(rule -> new Named(rule.name(), rule)),
                  Stream.of(new Named("literals", new Literals())))
              .toList(),
          List.of(new Named("merge declarations", new MergeDeclarations())),
          List.of(
              new Named("var and shorter types", new Types()), new Named("fields", new Fields())),
          List.of(
              new Named("imports", new Imports()),
              new Named("into the loop's header", new LoopHeaders()),
              new Named("fold an assignment", new Increments()),
              new Named("reuse a variable", new Reuse()),
              new Named("delete a statement", new Deletions()),
              new Named("delete an operand", new Operands()),
              new Named("order of statements", new Swaps())));

  private Catalogue() {}

  /** What one stage's rewrites could do to squeezed code, greatest saving first. */
  public static List<Change> changes(int stage, Code code, Target target) {
    return changes(STAGES.get(stage), code, target);
  }

  static List<Change> changes(List<Named> rewrites, Code code, Target target) {
    List<Change> changes = new ArrayList<>();
    for (Named each : rewrites) {
      Offers offers = new Offers(each.name, code, target, changes);
      code.nodes().forEach(node -> each.rewrite.visit(node, offers));
    }
    changes.sort(Comparator.comparingInt(change -> -change.saved()));
    return changes;
  }
}
