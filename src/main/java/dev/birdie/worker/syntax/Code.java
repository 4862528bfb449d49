package dev.birdie.worker.syntax;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.birdie.source.Lexer;
import dev.birdie.source.Token;
import dev.birdie.worker.javac.FormFinder;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Javac.Parsed;
import dev.birdie.worker.javac.LambdaTyping;
import dev.birdie.worker.javac.Outline;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.protocol.EntryPoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** An entry of any form as tokens and a tree; types are worked out when first asked for. */
public final class Code {
  private final String text;
  private final List<String> parameterTypes;
  private final List<Token> tokens;
  private final int[] tokenStarts;
  private final Map<Tree, Node> byTree = new IdentityHashMap<>();
  private final List<Node> nodes = new ArrayList<>();
  private final Supplier<Trees> trees;
  private final Supplier<Symbols> symbols = Suppliers.memoize(this::findSymbols);

  private record Symbols(Map<Element, Node> declarations, ListMultimap<Element, Node> uses) {}

  private Code(String text, List<String> parameterTypes, Javac.Analysis analysis) {
    this.parameterTypes = parameterTypes;
    this.text = text;
    tokens = Lexer.tokens(text);
    tokenStarts = tokens.stream().mapToInt(Token::start).toArray();
    trees = Suppliers.memoize(analysis::attribute);
    Parsed parsed = analysis.parsed();
    add(parsed, new Node(this, new TreePath(parsed.tree()), null, 0, text.length()));
  }

  /**
   * Empty if this JVM's javac cannot parse the text.
   *
   * @param parameterTypes what a lambda takes, if it does not say
   */
  public static Optional<Code> read(Javac javac, String text, List<String> parameterTypes) {
    Outline outline = FormFinder.outline(javac, text, Javac.FEATURE);
    Unit unit = Unit.plain(EntryPoint.WRAPPER, text);
    if (outline instanceof Outline.Members members) {
      unit = Unit.members(text, members.importsEnd());
    } else if (outline instanceof Outline.Lambda lambda) {
      unit =
          LambdaTyping.candidates(lambda, List.of(parameterTypes)).stream()
              .findFirst()
              .map(typing -> typing.unit(text, lambda, 0))
              .orElseGet(() -> Unit.wrapped(text, lambda.importsEnd(), "Object $f=", ";"));
    }
    Javac.Analysis analysis = javac.analyse(unit);
    return analysis.parsed().errors().isEmpty()
        ? Optional.of(new Code(text, parameterTypes, analysis))
        : Optional.empty();
  }

  public String text() {
    return text;
  }

  /** What the entry is called with; nothing if it is a program. */
  public List<String> parameterTypes() {
    return parameterTypes;
  }

  /** Its children are the imports, then the classes, the bare members or the lambda. */
  public Node root() {
    return nodes.get(0);
  }

  /** Every node, each before those below it. */
  public List<Node> nodes() {
    return nodes;
  }

  /** The node of a tree, unless that is absent or implicit. */
  public Optional<Node> find(@Nullable Tree tree) {
    return Optional.ofNullable(byTree.get(tree));
  }

  public Node at(Tree tree) {
    return find(tree).orElseThrow();
  }

  public List<Node> all(List<? extends Tree> list) {
    return list.stream().flatMap(tree -> find(tree).stream()).toList();
  }

  /** The tokens that start in a stretch of the text. */
  public List<Token> tokens(int start, int end) {
    return tokens.subList(tokensBefore(start), tokensBefore(end));
  }

  public Token tokenBefore(int offset) {
    return tokens.get(Math.max(0, tokensBefore(offset) - 1));
  }

  public Token tokenAfter(int offset) {
    return tokens.get(Math.min(tokens.size() - 1, tokensBefore(offset)));
  }

  /** The places that name what a node declares. */
  public List<Node> uses(Node declaration) {
    return declaration.element().map(symbols.get().uses()::get).orElse(List.of());
  }

  /** Where the entry declares what a node names. */
  public Optional<Node> declaration(Node use) {
    return use.element().map(symbols.get().declarations()::get);
  }

  Trees trees() {
    return trees.get();
  }

  private int tokensBefore(int offset) {
    int found = Arrays.binarySearch(tokenStarts, offset);
    return found < 0 ? -found - 1 : found;
  }

  private Symbols findSymbols() {
    Symbols found = new Symbols(new HashMap<>(), ArrayListMultimap.create());
    for (Node node : nodes) {
      if (node.is(Kind.IDENTIFIER, Kind.MEMBER_SELECT, Kind.MEMBER_REFERENCE)) {
        node.element().ifPresent(element -> found.uses().put(element, node));
      } else if (node.is(Kind.VARIABLE, Kind.METHOD) || node.tree() instanceof ClassTree) {
        node.element().ifPresent(element -> found.declarations().put(element, node));
      }
    }
    return found;
  }

  private void add(Parsed parsed, Node node) {
    nodes.add(node);
    byTree.put(node.tree(), node);
    adopt(parsed, node, node.path());
    node.children.sort(Comparator.comparingInt(Node::start));
    for (int i = 0; i < node.children.size(); i++) {
      node.child(i).index = i;
    }
  }

  /** Adds what is written below a path, passing through the wrapper that javac needed. */
  private void adopt(Parsed parsed, Node parent, TreePath path) {
    TreeScanner<@Nullable Void, @Nullable Void> children =
        new TreeScanner<>() {
          @Override
          public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
            // The variables of one declaration share their type's tree.
            if (tree == null || byTree.containsKey(tree)) {
              return null;
            }
            TreePath below = new TreePath(path, tree);
            if (parent == root() && isWrapper(parsed, tree)) {
              adopt(parsed, parent, below);
            } else if (parsed.positions().getStartPosition(parsed.tree(), tree) >= 0
                && parsed.start(tree) < parsed.end(tree)) {
              Node child = new Node(Code.this, below, parent, parsed.start(tree), parsed.end(tree));
              parent.children.add(child);
              add(parsed, child);
            }
            return null;
          }
        };
    path.getLeaf().accept(children, null);
  }

  private static boolean isWrapper(Parsed parsed, Tree tree) {
    long length =
        parsed.positions().getEndPosition(parsed.tree(), tree)
            - parsed.positions().getStartPosition(parsed.tree(), tree);
    return length != parsed.end(tree) - parsed.start(tree)
        || (tree instanceof ClassTree type
            && type.getSimpleName().contentEquals(EntryPoint.WRAPPER));
  }
}
