package dev.birdie.course.importing;

import com.google.common.primitives.Doubles;
import dev.birdie.course.settings.GroupScoring;
import dev.birdie.course.settings.GroupScoring.Aggregate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The scored groups that give the scores of the legacy format's default grader. */
final class LegacyScores {
  private static final String ALWAYS = "always_accept";
  private static final String IF_ANY = "accept_if_any_accepted";
  private static final String IGNORE_SAMPLE = "ignore_sample";
  private static final List<String> VERDICT_MODES =
      List.of("worst_error", "first_error", "no_errors", ALWAYS);
  private static final Map<String, Aggregate> AGGREGATES =
      Map.of(
          "sum",
          Aggregate.SUM,
          "avg",
          Aggregate.AVERAGE,
          "min",
          Aggregate.MIN,
          "max",
          Aggregate.MAX);

  private final PackageFiles files;
  private final TestData data;
  private final boolean validatorScores;
  private final Map<String, GroupScoring> groups = new HashMap<>();

  LegacyScores(PackageFiles files, TestData data, boolean validatorScores) {
    this.files = files;
    this.data = data;
    this.validatorScores = validatorScores;
  }

  /** Whether a grader with these flags can accept a group in which a case failed. */
  static boolean isLenient(List<String> flags) {
    return !Collections.disjoint(flags, List.of(ALWAYS, IF_ANY, IGNORE_SAMPLE));
  }

  Map<String, GroupScoring> groups() {
    List<String> outermost = new ArrayList<>(data.childrenOf(""));
    if (outermost.size() > 1 && flags("").contains(IGNORE_SAMPLE)) {
      outermost.remove(TestData.SAMPLE);
    }
    if (outermost.size() > 1 && aggregate("") != Aggregate.SUM) {
      throw files.unsupported("a score that is not the sum of the samples' and the secret cases'");
    }
    Set<String> required = new TreeSet<>();
    if (outermost.size() > 1 && isStrict("")) {
      outermost.forEach(group -> required.addAll(mustPass(group)));
    }
    outermost.forEach(group -> add(group, required));
    return groups;
  }

  /** A group that is not accepted scores nothing, so it requires all that it is accepted by. */
  private void add(String path, Set<String> inherited) {
    if (number(path, "reject_score", GroupYaml::rejectScore, 0) != 0) {
      throw files.unsupported("a score for a rejected case (reject_score)");
    }
    Set<String> required = new TreeSet<>(inherited);
    List<String> inner = data.childrenOf(path).stream().filter(data::has).toList();
    if (aggregate(path) != Aggregate.MIN) {
      required.addAll(mustPass(path));
      boolean stops = !data.setting(path, GroupYaml::onReject).equals(Optional.of("continue"));
      boolean isInexact =
          isStrict(path) ? inner.stream().anyMatch(child -> flags(child).contains(IF_ANY)) : stops;
      if (isInexact && data.childrenOf(path).size() > 1) {
        files
            .notes()
            .add(
                "Birdie scores every case and group, where the package's grader may stop at a failure. An entry that fails may score more here.");
      }
    }
    boolean hasCases = inner.size() < data.childrenOf(path).size();
    groups.put(
        path,
        new GroupScoring(
            aggregate(path),
            validatorScores ? most(path) : OptionalDouble.empty(),
            hasCases && !validatorScores
                ? OptionalDouble.of(number(path, "accept_score", GroupYaml::acceptScore, 1))
                : OptionalDouble.empty(),
            List.copyOf(required)));
    inner.forEach(child -> add(child, Set.of()));
  }

  /** The fewest paths under which every case must be accepted for this one to be. */
  private List<String> mustPass(String path) {
    if (!data.has(path)) {
      return List.of(path);
    }
    if (!isStrict(path)) {
      return List.of();
    }
    List<String> parts =
        data.childrenOf(path).stream().flatMap(child -> mustPass(child).stream()).toList();
    return parts.equals(List.copyOf(data.childrenOf(path))) ? List.of(path) : parts;
  }

  /** An inner group's range is only a bound, and is often inherited; the whole one is the goal. */
  private OptionalDouble most(String path) {
    if (!path.equals(TestData.SECRET)) {
      return OptionalDouble.empty();
    }
    List<String> range = Yaml.words(data.setting(path, GroupYaml::range));
    Double top = range.size() == 2 ? Doubles.tryParse(range.get(1)) : null;
    return top != null && top >= 0 && top <= 1e18 ? OptionalDouble.of(top) : OptionalDouble.empty();
  }

  private double number(
      String path, String name, Function<GroupYaml, Optional<Object>> key, double usual) {
    return data.nearest(path, key::apply)
        .map(group -> Yaml.score(group.yaml(), name, key.apply(group.keys()).orElseThrow()))
        .orElse(usual);
  }

  private boolean isStrict(String path) {
    return !flags(path).contains(IF_ANY)
        && !lastOf(path, VERDICT_MODES).equals(Optional.of(ALWAYS));
  }

  private Aggregate aggregate(String path) {
    return lastOf(path, AGGREGATES.keySet()).map(AGGREGATES::get).orElse(Aggregate.SUM);
  }

  private Optional<String> lastOf(String path, Collection<String> modes) {
    return flags(path).stream().filter(modes::contains).reduce((earlier, later) -> later);
  }

  private List<String> flags(String path) {
    return Yaml.words(data.setting(path, GroupYaml::graderFlags));
  }
}
