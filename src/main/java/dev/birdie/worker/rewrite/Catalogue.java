package dev.birdie.worker.rewrite;

import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.syntax.Code;
import dev.birdie.worker.syntax.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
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
              new Named("no StringBuilder", new Builders()),
              new Named("join statements", new Joins()),
              new Named("write it once", new Factoring()),
              new Named("a method reference", new References()),
              new Named("packed text", new Packing()),
              new Named("a packed table", new PackedTables()),
              new Named("order of statements", new Swaps())));

  /** These reshape the entry, so each starts a line of attack. */
  static final List<Named> LEAPS =
      List.of(
          new Named("a lambda", new Lambdas()),
          new Named("another parameter type", new Retypes()),
          new Named("another way to answer", new AnswerWays()),
          new Named("change it in place", new InPlace()),
          new Named("a stream", new Streams()),
          new Named("a regex", new Regexes()),
          new Named("recursion", new Recursion()),
          new Named("count otherwise", new Counting()),
          new Named("over the elements", new Elements()),
          new Named("fewer loops", new FewerLoops()),
          new Named("no third variable", new Rotations()),
          new Named("switch to ?:", new Switches()));

  /** These are too many for javac, and are offered only where they can be screened. */
  static final Named MUTATIONS = new Named("a mutation", new Mutations());

  static final Named IDIOMS = new Named("an idiom", new Idioms());

  private Catalogue() {}

  /** What one stage's rewrites could do to squeezed code, greatest saving first. */
  public static List<Change> changes(int stage, Code code, Target target) {
    return changes(STAGES.get(stage), code, target);
  }

  /** What every stage and every leap could do. */
  static List<Change> all(Code code, Target target) {
    return changes(
        Stream.concat(STAGES.stream().flatMap(List::stream), LEAPS.stream()).toList(),
        code,
        target);
  }

  static List<Change> changes(List<Named> rewrites, Code code, Target target) {
    List<Change> changes = new ArrayList<>();
    for (Named each : rewrites) {
      Offers offers = new Offers(each.name, code, target, changes);
      for (Node node : code.nodes()) {
        try {
          each.rewrite.visit(node, offers);
        } catch (IndexOutOfBoundsException | NoSuchElementException | ClassCastException e) {
          // The screen lets through some code that does not compile, and so has no types.
          break;
        }
      }
    }
    changes.sort(Comparator.comparingInt(change -> -change.saved()));
    return changes;
  }
}
