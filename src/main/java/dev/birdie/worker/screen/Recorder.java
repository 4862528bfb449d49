package dev.birdie.worker.screen;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import dev.birdie.source.Edit;
import dev.birdie.source.Tightness;
import dev.birdie.worker.javac.Javac.Parsed;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Recording;
import dev.birdie.worker.protocol.Recording.Observation;
import dev.birdie.worker.screen.Screen.Benchmark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Runs an entry, and notes what each of its expressions is given and yields. */
final class Recorder implements Script.Eavesdropper {
  private static final Set<Class<?>> WHOLE =
      Set.of(int.class, long.class, char.class, byte.class, short.class);
  private static final Set<String> QUERIES = Set.of("length", "charAt", "size", "indexOf");
  private static final int SHORTEST = 5;
  private static final int MOST_VARIABLES = 4;
  private static final int VARIABLES_TO_FILL_UP_TO = 2;
  private static final int MOST_ROWS = 10_000;

  /** Other results are tried only for a small table, and for rows that few inputs come to. */
  private static final int MOST_LOOSE_ROWS = 64;

  private static final int MOST_WITNESSES = 8;
  private static final int LARGEST_OTHER_RESULT = 16;

  /** An expression that has been read. */
  private record Seen(int start, int end, String text, ExpressionTree tree, Computation term) {}

  /** A row's result, and the inputs that led to it. */
  private record Yielded(long result, List<Benchmark> witnesses) {}

  private final Screen screen;
  private final Parsed parsed;
  private final String text;
  private final List<Seen> seen = new ArrayList<>();
  private final List<Tap> taps = new ArrayList<>();
  private @Nullable Benchmark running;

  Recorder(Screen screen, Parsed parsed, String text) {
    this.screen = screen;
    this.parsed = parsed;
    this.text = text;
  }

  List<Recording> tables(List<Benchmark> tests) {
    Script script = screen.script(parsed, this);
    for (Benchmark test : tests) {
      running = test;
      isRight(script, List.of(test));
    }
    running = null;
    return taps.stream()
        .filter(tap -> tap.isFunction && tap.rows.size() > 1)
        .map(tap -> tap.table(script))
        .toList();
  }

  @Override
  public Computation watch(ExpressionTree tree, Computation term, Scope scope) {
    int start = parsed.start(tree);
    Seen whole =
        new Seen(start, parsed.end(tree), text.substring(start, parsed.end(tree)), tree, term);
    seen.add(whole);
    List<Seen> parts =
        seen.stream().filter(part -> whole.start <= part.start && part.end <= whole.end).toList();
    if (whole.text.length() < SHORTEST
        || tree instanceof ParenthesizedTree
        || !(WHOLE.contains(term.type()) || term.type() == boolean.class)
        || isAtom(whole)
        || parts.stream().anyMatch(part -> writes(part.tree))) {
      return term;
    }
    Map<String, Computation> variables = new LinkedHashMap<>();
    for (Seen part : parts) {
      boolean isVisible = part.tree instanceof IdentifierTree && scope.find(part.text).isPresent();
      if (WHOLE.contains(part.term.type())
          && (isVisible || isAtom(part))
          && parts.stream()
              .noneMatch(atom -> isAtom(atom) && atom.start <= part.start && part.end < atom.end)) {
        variables.put(part.text, part.term);
      }
    }
    for (Scope.Local local : scope.visible()) {
      if (variables.size() < VARIABLES_TO_FILL_UP_TO
          && WHOLE.contains(local.type)
          && scope.isUsable(local)) {
        variables.putIfAbsent(
            local.name,
            new Computation(
                local.type, frame -> frame[local.slot] == null ? 0 : frame[local.slot]));
      }
    }
    if (variables.isEmpty() || variables.size() > MOST_VARIABLES) {
      return term;
    }
    Tap tap = new Tap(whole, variables);
    taps.add(tap);
    return new Computation(term.type(), term.isConstant(), tap::evaluate);
  }

  /** Whether it reads a container, which no formula could do in its place. */
  private static boolean isAtom(Seen part) {
    ExpressionTree tree =
        part.tree instanceof MethodInvocationTree call ? call.getMethodSelect() : part.tree;
    return tree instanceof ArrayAccessTree access
        ? access.getExpression() instanceof IdentifierTree
            || access.getExpression() instanceof ArrayAccessTree
        : tree instanceof MemberSelectTree select
            && select.getExpression() instanceof IdentifierTree
            && QUERIES.contains(select.getIdentifier().toString());
  }

  private static boolean writes(ExpressionTree tree) {
    return tree instanceof AssignmentTree
        || tree instanceof CompoundAssignmentTree
        || tree.getKind().name().endsWith("CREMENT");
  }

  private boolean isRight(Script script, List<Benchmark> tests) {
    try {
      return screen.isAlike(script, tests);
    } catch (RuntimeException | StackOverflowError e) {
      return false;
    }
  }

  private static long number(Object value) {
    return value instanceof Boolean truth ? truth ? 1 : 0 : BoxedMath.number(value).longValue();
  }

  /** Records one expression, or makes it yield something else for one row. */
  private final class Tap {
    private final Seen site;
    private final Map<String, Computation> variables;
    private final Map<List<Long>, Yielded> rows = new LinkedHashMap<>();
    private boolean isFunction = true;
    private Map<List<Long>, Long> forced = Map.of();

    Tap(Seen site, Map<String, Computation> variables) {
      this.site = site;
      this.variables = variables;
    }

    Object evaluate(Object[] frame) {
      Object value = site.term.on(frame);
      Benchmark witness = running;
      if (!isFunction || (witness == null ? forced.isEmpty() : rows.size() >= MOST_ROWS)) {
        return value;
      }
      List<Long> values = new ArrayList<>();
      try {
        variables.values().forEach(variable -> values.add(number(variable.on(frame))));
      } catch (RuntimeException guardedByACondition) {
        isFunction = false;
        return value;
      }
      if (witness == null) {
        Long other = forced.get(values);
        return other == null
            ? value
            : value instanceof Boolean ? other > 0 : BoxedMath.cast(other, site.term.type());
      }
      Yielded row =
          rows.computeIfAbsent(values, key -> new Yielded(number(value), new ArrayList<>()));
      isFunction = row.result == number(value);
      if (row.witnesses.size() <= MOST_WITNESSES && !row.witnesses.contains(witness)) {
        row.witnesses.add(witness);
      }
      return value;
    }

    Recording table(Script script) {
      boolean isBoolean = site.term.type() == boolean.class;
      List<Observation> observations = new ArrayList<>();
      rows.forEach(
          (values, row) -> {
            List<Long> results = new ArrayList<>(List.of(row.result));
            if (rows.size() <= MOST_LOOSE_ROWS && row.witnesses.size() <= MOST_WITNESSES) {
              for (long other :
                  LongStream.rangeClosed(0, isBoolean ? 1 : LARGEST_OTHER_RESULT).toArray()) {
                forced = Map.of(values, other);
                if (other != row.result && isRight(script, row.witnesses)) {
                  results.add(other);
                }
              }
              forced = Map.of();
            }
            observations.add(new Observation(values, results));
          });
      Edit edit = new Edit(site.start, site.end, Recording.HOLE);
      return new Recording(
          new Change(
              "a formula",
              Odds.GAMBLE,
              List.of(edit),
              site.text.length(),
              site.text + variables.keySet(),
              Optional.empty()),
          List.copyOf(variables.keySet()),
          variables.values().stream().map(each -> each.type() == long.class).toList(),
          isBoolean
              ? Recording.Sort.TRUTH
              : site.term.type() == char.class ? Recording.Sort.CHARACTER : Recording.Sort.NUMBER,
          Tightness.PRIMARY,
          observations);
    }
  }
}
