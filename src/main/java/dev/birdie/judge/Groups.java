package dev.birdie.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Divides cases among runs that take several at once. */
final class Groups {
  private Groups() {}

  /** A secret case never shares a run with an open one, whose output would be shown. */
  static List<List<TestCase>> of(
      List<TestCase> cases, ToLongFunction<TestCase> weight, int maxCount, long maxWeight) {
    List<List<TestCase>> groups = new ArrayList<>();
    List<TestCase> group = List.of();
    long total = 0;
    for (TestCase each : cases) {
      long own = weight.applyAsLong(each);
      if (group.isEmpty()
          || group.size() == maxCount
          || total + own > maxWeight
          || group.get(0).isSecret() != each.isSecret()) {
        group = new ArrayList<>();
        groups.add(group);
        total = 0;
      }
      group.add(each);
      total += own;
    }
    return groups;
  }
}
