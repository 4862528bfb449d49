package dev.birdie.course.importing;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.birdie.course.importing.PackageSubmission.Demand;
import dev.birdie.course.importing.PackageSubmission.Prospect;
import dev.birdie.course.settings.Document;
import dev.birdie.course.settings.Expectation;
import dev.birdie.course.settings.Expectation.ScoreRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a Kattis package says of each submission, by its folder and {@code submissions.yaml}. */
final class Expectations {
  private static final String FILE = "submissions/submissions.yaml";
  private static final String PASS = "pass";
  private static final String TIME_LIMIT = "time-limit";
  private static final int MOST_ALTERNATIVES = 1000;

  /** In these, DOMjudge ignores a submission's tag. */
  private static final List<String> LEGACY_FOLDERS =
      List.of("accepted", "wrong_answer", "time_limit_exceeded", "run_time_error");

  private record SubmissionsYaml(@JsonValue Map<String, Optional<SubmissionRule>> byGlob) {}

  /** The rest is free-form: the verdicts, for all cases or under the name of any group. */
  @JsonNaming(SnakeCaseStrategy.class)
  private record SubmissionRule(
      Optional<Boolean> modelSolution,
      Optional<String> language,
      Optional<String> entrypoint,
      Optional<Object> authors,
      @JsonAnySetter Map<String, Object> rest) {}

  private final PackageFiles files;
  private final Metadata metadata;
  private final List<String> cases;
  private final Document yaml;
  private final Map<String, SubmissionRule> byGlob = new LinkedHashMap<>();
  private final Map<String, List<String>> globs = new HashMap<>();
  private final Map<String, String> entryPoints;

  Expectations(PackageFiles files, Metadata metadata, TestData data) {
    this.files = files;
    this.metadata = metadata;
    cases = Lists.transform(data.cases(), PackageCase::path);
    entryPoints = new DomjudgeFiles(files).entryPoints();
    yaml = files.yaml(FILE, UnaryOperator.identity());
    yaml.as(SubmissionsYaml.class)
        .byGlob
        .forEach((key, rule) -> rule.ifPresent(set -> byGlob.put(key, set)));
  }

  List<PackageSubmission> submissions() {
    List<PackageSubmission> all = new ArrayList<>();
    for (PackageProgram program : PackageProgram.in(files, "submissions", 3)) {
      Map<String, SubmissionRule> rules = rules(program);
      if (rules.values().stream()
          .allMatch(rule -> rule.language.orElse("c").matches("java|c|cpp|python3"))) {
        all.add(submission(program, rules));
      } else {
        files.notes().skip(program.path(), Submissions.NOT_JAVA);
      }
    }
    return all;
  }

  private PackageSubmission submission(PackageProgram program, Map<String, SubmissionRule> rules) {
    String folder = program.path().split("/")[1];
    List<String> results =
        LEGACY_FOLDERS.contains(folder)
            ? List.of()
            : new DomjudgeFiles(files).results(program, folder);
    Map<String, Map<?, ?>> tables = new LinkedHashMap<>();
    rules.forEach((glob, rule) -> tables.put(glob, rule.rest));
    if (results.isEmpty()) {
      // A key that is exactly the folder's name replaces that folder's defaults; others add to
      // them.
      Map<Object, Object> own =
          new HashMap<>(KattisVerdicts.FOLDERS.getOrDefault(folder, Map.of()));
      if (metadata.isLegacy() && own.containsKey("required")) {
        // The tools of that version stop at the first failure, so nobody has checked the rest.
        own.remove("permitted");
      }
      own.putAll(tables.getOrDefault(folder, Map.of()));
      tables.put(folder, own);
    }
    List<Demand> demands = new ArrayList<>();
    List<Demand> timed = new ArrayList<>();
    tables.forEach((glob, table) -> read(glob, table, List.of(Optional.empty()), demands, timed));
    if (results.equals(List.of(PASS))) {
      demands.add(
          new Demand(Optional.empty(), results, List.of(), Optional.empty(), Optional.empty()));
    } else if (!results.isEmpty()) {
      demands.add(Demand.requiring(results));
    }
    String entryPoint =
        rules.values().stream()
            .flatMap(rule -> rule.entrypoint.stream())
            .findFirst()
            .orElse(entryPoints.getOrDefault(program.path(), "Main"));
    return new PackageSubmission(
        program.startingAt(entryPoint),
        folder,
        folder.equals("partially_accepted") ? Prospect.FAILS : prospect(demands),
        demands,
        rules.values().stream().anyMatch(rule -> rule.modelSolution.orElse(false)),
        path -> timed.stream().anyMatch(demand -> demand.covers(path)));
  }

  private Prospect prospect(List<Demand> demands) {
    List<Demand> strict =
        demands.stream().filter(each -> each.permitted().equals(List.of(PASS))).toList();
    boolean passes =
        cases.stream().allMatch(path -> strict.stream().anyMatch(each -> each.covers(path)));
    boolean fails =
        demands.stream()
            .flatMap(each -> Stream.of(each.permitted(), each.required()))
            .anyMatch(verdicts -> !verdicts.isEmpty() && !verdicts.contains(PASS));
    return passes == fails ? Prospect.UNSTATED : passes ? Prospect.PASSES : Prospect.FAILS;
  }

  /** Reads a table that holds for the cases under any of the scopes, and the tables in it. */
  private void read(
      String at,
      Map<?, ?> table,
      List<Optional<String>> scopes,
      List<Demand> demands,
      List<Demand> timed) {
    List<String> permitted = KattisVerdicts.read(yaml, at + ".permitted", table.get("permitted"));
    Object use = table.get("use_for_time_limit");
    boolean boundsTime =
        "lower".equals(use)
            || !Boolean.FALSE.equals(use)
                && !permitted.isEmpty()
                && !permitted.contains(TIME_LIMIT);
    // One table cannot ask for a verdict on one of several paths, so it asks for it on any case.
    boolean isOne = scopes.size() == 1;
    Demand somewhere =
        new Demand(
            isOne ? scopes.get(0) : Optional.empty(),
            isOne ? permitted : List.of(),
            KattisVerdicts.read(yaml, at + ".required", table.get("required")),
            score(at + ".score", table.get("score")).filter(range -> isOne && metadata.isScoring()),
            Yaml.strings(yaml, at + ".message", table.get("message")).stream().findFirst());
    if (!somewhere.isEmpty() && !scopes.isEmpty()) {
      demands.add(somewhere);
    }
    for (Optional<String> scope : scopes) {
      Demand everywhere =
          new Demand(scope, permitted, List.of(), Optional.empty(), Optional.empty());
      if (!isOne && !everywhere.isEmpty()) {
        demands.add(everywhere);
      }
      if (boundsTime) {
        timed.add(everywhere);
      }
    }
    table.forEach(
        (key, value) -> {
          if (value instanceof Map<?, ?> inner) {
            read(at + "." + key, inner, scopes(key.toString()), demands, timed);
          }
        });
  }

  private Optional<ScoreRange> score(String key, @Nullable Object value) {
    double[] ends =
        Yaml.strings(yaml, key, value).stream()
            .mapToDouble(end -> Yaml.score(yaml, key, end))
            .sorted()
            .toArray();
    return ends.length == 0
        ? Optional.empty()
        : Optional.of(new ScoreRange(ends[0], ends[ends.length - 1]));
  }

  /** A pattern for the package's cases, as those for the puzzle's that match any. */
  private List<Optional<String>> scopes(String glob) {
    Set<String> paths = new LinkedHashSet<>();
    for (String plain : alternatives(glob)) {
      String first = plain.split("/", -1)[0];
      for (String top : List.of("sample", "secret")) {
        String path = TestData.pathOf(top) + plain.substring(first.length());
        if (Expectation.isUnder(top, first)
            && cases.stream().anyMatch(each -> Expectation.isUnder(each, path))) {
          paths.add(path);
        }
      }
    }
    return paths.stream().map(Optional::of).toList();
  }

  private Map<String, SubmissionRule> rules(PackageProgram submission) {
    String file = submission.sources().get(0).substring("submissions/".length());
    return new LinkedHashMap<>(
        Maps.filterKeys(
            byGlob,
            key -> alternatives(key).stream().anyMatch(plain -> Expectation.isUnder(file, plain))));
  }

  private List<String> alternatives(String glob) {
    return globs.computeIfAbsent(glob, this::expandBraces);
  }

  private List<String> expandBraces(String key) {
    List<String> plain = new ArrayList<>(List.of(key));
    for (int i = 0; i < plain.size(); ) {
      String glob = plain.get(i);
      int close = glob.indexOf('}');
      int open = glob.lastIndexOf('{', close);
      if (open < 0) {
        i++;
        continue;
      }
      plain.remove(i);
      for (String choice : glob.substring(open + 1, close).split(",", -1)) {
        plain.add(glob.substring(0, open) + choice + glob.substring(close + 1));
      }
      if (plain.size() > MOST_ALTERNATIVES) {
        throw yaml.error(key, "expands to over " + MOST_ALTERNATIVES + " patterns. Simplify it.");
      }
    }
    return plain;
  }
}
