package dev.birdie.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The edge lists of graphs with no loop and no edge twice; a tree is a connected one. */
record EdgeDomain(
    Range nodes, Range count, @Nullable Range weights, boolean directed, boolean connected)
    implements Domain {
  /** Which nodes the edges so far have joined. */
  private static final class Components {
    private final Map<Long, Long> parents = new HashMap<>();

    long root(long node) {
      long root = node;
      for (Long up = parents.get(root); up != null; up = parents.get(root)) {
        parents.put(root, parents.getOrDefault(up, up));
        root = parents.getOrDefault(up, up);
      }
      return root;
    }

    /** Puts the first node's component under the second's, unless they are one already. */
    boolean join(long one, long other) {
      long child = root(one);
      long parent = root(other);
      return child != parent && parents.put(child, parent) == null;
    }
  }

  private static long end(Value edge, int which) {
    return edge.items().get(which).asLong();
  }

  private static long key(long from, long to, boolean directed) {
    long pair =
        directed || from < to ? from << 32 ^ to & 0xFFFFFFFFL : to << 32 ^ from & 0xFFFFFFFFL;
    // An odd factor keeps keys apart, and spreads the hashes of a path's edges.
    return pair * 0x9E3779B97F4A7C15L;
  }

  private static ScalarDomain numbers(Range range) {
    return new ScalarDomain(Field.FieldType.LONG, range, "");
  }

  private Value edge(long from, long to, long weight) {
    List<Value> edge = List.of(Value.of(from), Value.of(to), Value.of(weight));
    return Value.of(edge.subList(0, weights == null ? 2 : 3));
  }

  private long anyWeight(Dice dice) {
    return weights == null ? 0 : dice.in(weights);
  }

  @Override
  public Optional<String> problem(Value value) {
    if (!value.isList()) {
      return Tokens.isNot(value, "a list of edges");
    }
    int width = weights == null ? 2 : 3;
    Set<Long> seen = new HashSet<>();
    Components components = new Components();
    long apart = nodes.size();
    for (Value edge : value.items()) {
      Optional<String> problem =
          Tokens.countProblem("values", edge.items().size(), new Range(width, width));
      for (int i = 0; i < width && problem.isEmpty(); i++) {
        problem = numbers(i == 2 ? requireNonNull(weights) : nodes).problem(edge.items().get(i));
      }
      if (problem.isPresent()) {
        return Optional.of("in edge " + (seen.size() + 1) + ", " + problem.get());
      }
      if (end(edge, 0) == end(edge, 1) || !seen.add(key(end(edge, 0), end(edge, 1), directed))) {
        return Optional.of("edge " + (seen.size() + 1) + " is a loop, or repeats an earlier one");
      }
      apart -= components.join(end(edge, 0), end(edge, 1)) ? 1 : 0;
    }
    Optional<String> length = Tokens.countProblem("edges", value.length(), count);
    return length.isEmpty() && connected && apart > 1
        ? Optional.of("the edges leave the nodes in " + apart + " parts, but must connect them")
        : length;
  }

  /** A path, star, heap, caterpillar, deep or random tree, cut short or with further edges. */
  @Override
  public Value generate(Dice dice, int index) {
    boolean isCorner = index < Sequences.CORNERS;
    long length =
        !isCorner ? dice.length(count, dice.scale()) : index == 0 ? count.min() : count.max();
    int style = isCorner ? index / 2 : dice.below(8);
    int used = (int) Math.min(nodes.size(), length + 1);
    boolean isShuffled = isCorner ? index > 8 : !dice.oneIn(3);
    List<Long> labels = new ArrayList<>();
    LongStream.range(0, used).forEach(i -> labels.add(nodes.min() + i));
    Random random = new Random(dice.random().nextLong());
    Collections.shuffle(isShuffled ? labels : new ArrayList<>(), random);
    Range drawn = weights == null ? new Range(0, 0) : weights;
    long[] heavy = new Sequences(new Range(used, used), drawn).generate(dice, index);
    List<Value> edges = new ArrayList<>();
    for (int node = 1; node < used && (connected || style < 7); node++) {
      int parent =
          switch (style) {
            case 0 -> node - 1;
            case 1 -> (node - 1) / 2;
            case 2 -> 0;
            case 3 -> (node - 1) / 2 * 2;
            case 4 -> node - 1 - dice.below(Math.min(node, 3));
            default -> dice.below(node);
          };
      boolean flip = isShuffled && dice.oneIn(directed ? 8 : 2);
      edges.add(
          edge(labels.get(flip ? node : parent), labels.get(flip ? parent : node), heavy[node]));
    }
    Collections.shuffle(isShuffled ? edges : new ArrayList<>(), random);
    return edges.size() == length ? Value.of(edges) : complete(edges, length, dice);
  }

  @Override
  public Value ofSize(int size, Dice dice) {
    return complete(List.of(), count.clamp(size), dice);
  }

  @Override
  public Value fit(Value value, Dice dice) {
    return problem(value).isEmpty()
        ? value
        : complete(value.items(), count.clamp(value.length()), dice);
  }

  /** Keeps those of the edges that it can, joins what must be joined, and fills up at random. */
  private Value complete(List<Value> wanted, long length, Dice dice) {
    Map<Long, Value> edges = new LinkedHashMap<>();
    Components components = new Components();
    long spare = connected ? length - (nodes.size() - 1) : length;
    for (Value edge : wanted) {
      long from = end(edge, 0);
      long to = end(edge, 1);
      long key = key(from, to, directed);
      if (from != to
          && nodes.contains(from)
          && nodes.contains(to)
          && !edges.containsKey(key)
          && (connected && components.join(from, to) || spare-- > 0)) {
        edges.put(key, edge(from, to, weights == null ? 0 : weights.clamp(end(edge, 2))));
      }
    }
    for (long node = nodes.min() + 1; connected && node <= nodes.max(); node++) {
      long other = dice.in(new Range(nodes.min(), node - 1));
      if (components.join(node, other)) {
        edges.put(key(other, node, directed), edge(other, node, anyWeight(dice)));
      }
    }
    while (edges.size() < length) {
      long from = dice.in(nodes);
      long to = dice.in(nodes);
      if (from != to && !edges.containsKey(key(from, to, directed))) {
        edges.put(key(from, to, directed), edge(from, to, anyWeight(dice)));
      }
    }
    return Value.of(List.copyOf(edges.values()));
  }

  @Override
  public Value mutate(Value value, Dice dice) {
    int at = dice.below(value.length() + 1);
    long length = count.add(value.length(), dice.below(3) - 1);
    return complete(value.without(new Steps.Span(at, at + 1)).items(), length, dice);
  }

  @Override
  public Iterable<Value> shrink(Value value) {
    Iterable<Value> fewer =
        Iterables.transform(
            Steps.spans(value.length(), value.length() - count.min()), value::without);
    int width = weights == null ? 2 : 3;
    Iterable<Value> lower =
        Steps.flatMap(
            Steps.indexes(value.length() * width),
            i -> {
              Value edge = value.items().get(i / width);
              return Iterables.transform(
                  numbers(i % width == 2 ? requireNonNull(weights) : nodes)
                      .shrink(edge.items().get(i % width)),
                  next -> value.with(i / width, edge.with(i % width, next)));
            });
    return Iterables.filter(Iterables.concat(fewer, lower), next -> problem(next).isEmpty());
  }

  /** Merges each of some nodes into a neighbour, so that a tree stays one, and renumbers. */
  static Value contract(Value edges, long first, int gone, boolean directed) {
    Range removed = new Range(first, first + gone - 1);
    Components merged = new Components();
    for (Value edge : edges.items()) {
      int side = removed.contains(merged.root(end(edge, 0))) ? 0 : 1;
      if (removed.contains(merged.root(end(edge, side)))) {
        merged.join(end(edge, side), end(edge, 1 - side));
      }
    }
    Map<Long, Value> rest = new LinkedHashMap<>();
    for (Value edge : edges.items()) {
      long from = merged.root(end(edge, 0));
      long to = merged.root(end(edge, 1));
      if (from != to) {
        rest.putIfAbsent(
            key(from, to, directed),
            edge.with(0, Value.of(from > first ? from - gone : from))
                .with(1, Value.of(to > first ? to - gone : to)));
      }
    }
    return Value.of(List.copyOf(rest.values()));
  }

  /** Each set of edges in one order; it is for the caller to drop those that do not connect. */
  @Override
  public Space space(Budget budget) {
    long n = nodes.size();
    if (n > Long.SIZE) {
      return Space.EMPTY;
    }
    List<long[]> pairs = new ArrayList<>();
    for (long to = nodes.min(); to <= nodes.max(); to++) {
      for (long from = nodes.min(); from < to; from++) {
        pairs.add(new long[] {from, to});
        pairs.addAll(directed ? List.of(new long[] {to, from}) : List.of());
      }
    }
    Set<Field.Trait> rising = Set.of(Field.Trait.DISTINCT, Field.Trait.SORTED);
    long weight = weights == null ? 0 : weights.nth(0);
    return Space.union(
        count,
        budget,
        length ->
            Orderings.space((int) length, Math.max(1, pairs.size()), rising, budget)
                .map(
                    places ->
                        places.map(
                            place -> {
                              long[] pair = pairs.get((int) place.asLong());
                              return edge(pair[0], pair[1], weight);
                            })));
  }
}
