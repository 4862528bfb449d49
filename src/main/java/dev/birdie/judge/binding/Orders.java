package dev.birdie.judge.binding;

import com.google.common.collect.Collections2;
import dev.birdie.course.settings.Settings;
import dev.birdie.shape.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A function's signatures with the parameters in each order that the puzzle allows. */
public final class Orders {
  /** More parameters than this have too many orders to try. */
  private static final int MOST_PARAMETERS = 4;

  private static final int MOST_UNTYPED = 24;

  private Orders() {}

  /** The types that an untyped lambda is tried with, likeliest first. */
  public static List<List<String>> offered(Settings settings) {
    List<List<String>> usual = new ArrayList<>();
    for (Signature signature : settings.shape().signatures()) {
      usual.add(signature.javaNames());
    }
    if (!settings.site().anyArgumentOrder()) {
      return usual;
    }
    Stream<List<String>> others =
        usual.stream()
            .flatMap(
                types -> orders(settings, types.size()).stream().map(order -> pick(types, order)))
            .filter(types -> !usual.contains(types))
            .distinct();
    return Stream.concat(usual.stream(), others.limit(MOST_UNTYPED)).toList();
  }

  /** The ways to fill declared parameters, those in the puzzle's order first. */
  static List<Signature> fitting(Settings settings, List<String> types) {
    List<Signature> signatures = new ArrayList<>(settings.shape().signaturesFor(types));
    for (List<Integer> order : orders(settings, types.size())) {
      for (Signature signature : settings.shape().signaturesFor(pick(types, order))) {
        signatures.add(signature.reordered(order));
      }
    }
    return signatures;
  }

  /** All but the puzzle's own. The numbers of one list are not arguments, and keep their order. */
  private static List<List<Integer>> orders(Settings settings, int count) {
    if (!settings.site().anyArgumentOrder()
        || count > MOST_PARAMETERS
        || settings.shape().listRange().isPresent()) {
      return List.of();
    }
    return Collections2.orderedPermutations(IntStream.range(0, count).boxed().toList()).stream()
        .skip(1)
        .toList();
  }

  private static List<String> pick(List<String> types, List<Integer> order) {
    return order.stream().map(types::get).toList();
  }
}
