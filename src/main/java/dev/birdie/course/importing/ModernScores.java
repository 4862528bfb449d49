package dev.birdie.course.importing;

import com.google.common.collect.Lists;
import dev.birdie.course.importing.TestData.Configuration;
import dev.birdie.course.settings.GroupScoring;
import dev.birdie.course.settings.GroupScoring.Aggregate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The scored groups of a package in version 2023-07 or later. */
record ModernScores(PackageFiles files, TestData data) {
  private static final double USUAL_MOST = 100;
  private static final String UNBOUNDED = "unbounded";
  private static final Map<String, Aggregate> AGGREGATES =
      Map.of("pass-fail", Aggregate.ALL, "sum", Aggregate.SUM, "min", Aggregate.MIN);

  Map<String, GroupScoring> groups() {
    Map<String, GroupScoring> groups = new HashMap<>();
    if (data.has(TestData.SECRET)) {
      add(groups, TestData.SECRET, Aggregate.SUM, OptionalDouble.of(USUAL_MOST));
    }
    return groups;
  }

  private void add(
      Map<String, GroupScoring> groups, String path, Aggregate usual, OptionalDouble share) {
    Optional<Configuration> own = data.configuration(path);
    OptionalDouble most = statedMost(path).orElse(share);
    List<String> inner =
        data.childrenOf(path).stream()
            .filter(child -> data.has(child) && data.configuration(child).isPresent())
            .toList();
    if (!inner.isEmpty() && inner.size() < data.childrenOf(path).size()) {
      throw files.error(
          "data/" + path, "holds both groups and cases in no group. Put each case in a group.");
    }
    Aggregate aggregate = own.flatMap(ModernScores::aggregate).orElse(usual);
    if (aggregate == Aggregate.ALL && most.isEmpty()) {
      throw files.error("data/" + path, "is pass-fail and has no max_score. Give it one.");
    }
    // Its inner groups say what can be reached, which may be less than its bound.
    boolean needsMost = inner.isEmpty() || aggregate == Aggregate.ALL;
    groups.put(
        path,
        new GroupScoring(
            aggregate,
            needsMost ? most : OptionalDouble.empty(),
            OptionalDouble.empty(),
            own.map(this::required).orElse(List.of())));
    OptionalDouble each = aggregate == Aggregate.SUM ? remainder(most, inner) : most;
    inner.forEach(child -> add(groups, child, Aggregate.ALL, each));
  }

  /** As in the drafts, groups that state no score share what the others leave. */
  private OptionalDouble remainder(OptionalDouble most, List<String> inner) {
    List<OptionalDouble> stated =
        inner.stream().flatMap(path -> statedMost(path).stream()).toList();
    double taken = stated.stream().flatMapToDouble(OptionalDouble::stream).sum();
    int sharers = Math.max(1, inner.size() - stated.size());
    return most.stream().map(all -> Math.max(0, all - taken) / sharers).findFirst();
  }

  /** Holds an empty number if the group says that it is unbounded. */
  private Optional<OptionalDouble> statedMost(String path) {
    return data.configuration(path)
        .flatMap(
            group ->
                group
                    .keys()
                    .most()
                    .map(
                        value ->
                            value.equals(UNBOUNDED)
                                ? OptionalDouble.empty()
                                : OptionalDouble.of(Yaml.score(group.yaml(), "max_score", value))));
  }

  private static Optional<Aggregate> aggregate(Configuration group) {
    Optional<String> name = group.keys().aggregation();
    if (name.isPresent() && !AGGREGATES.containsKey(name.get())) {
      throw group.yaml().error("score_aggregation", "must be pass-fail, sum or min.");
    }
    return name.map(AGGREGATES::get);
  }

  private List<String> required(Configuration group) {
    List<String> paths =
        new ArrayList<>(Lists.transform(group.keys().required(), TestData::pathOf));
    if (!data.has(TestData.SAMPLE)) {
      paths.remove(TestData.SAMPLE);
    }
    if (!paths.stream().allMatch(path -> !path.isEmpty() && data.has(path))) {
      throw group.yaml().error("require_pass", "names a group that has no cases. Correct it.");
    }
    return paths;
  }
}
