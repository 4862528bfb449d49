package dev.birdie.course.importing;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import com.google.common.collect.Maps;
import dev.birdie.course.settings.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a package says of each submission, through its folder and {@code submissions.yaml}. */
final class Expectations {
  private static final String FILE = "submissions/submissions.yaml";
  private static final String ACCEPTED = "AC";
  private static final Set<String> FAILING_FOLDERS =
      Set.of("rejected", "wrong_answer", "time_limit_exceeded", "run_time_error", "brute_force");
  private static final int MOST_ALTERNATIVES = 1000;

  /** What the cases must make of a submission. */
  enum Expected {
    PASSES,
    FAILS,
    UNSTATED
  }

  private record SubmissionsYaml(@JsonValue Map<String, Optional<SubmissionRule>> byGlob) {}

  /** The rest is free-form: the verdicts, for all cases or under the name of any group. */
  @JsonNaming(SnakeCaseStrategy.class)
  private record SubmissionRule(
      Optional<Boolean> modelSolution,
      Optional<String> language,
      Optional<String> entrypoint,
      @JsonAnySetter Map<String, Object> rest) {}

  private final Document yaml;
  private final Map<String, SubmissionRule> byGlob = new LinkedHashMap<>();
  private final Map<String, List<String>> globs = new HashMap<>();

  Expectations(PackageFiles files) {
    yaml = files.yaml(FILE, UnaryOperator.identity());
    yaml.as(SubmissionsYaml.class)
        .byGlob
        .forEach((key, rule) -> rule.ifPresent(set -> byGlob.put(key, set)));
    byGlob.keySet().forEach(key -> globs.put(key, expandBraces(key)));
  }

  Expected expected(PackageProgram submission) {
    String folder = submission.path().split("/")[1];
    // A key that is exactly the folder's name replaces that folder's defaults; others add to them.
    Map<String, Object> own = byGlob.containsKey(folder) ? byGlob.get(folder).rest : Map.of();
    boolean passes = folder.equals("accepted") && own.get("permitted") == null;
    boolean fails = FAILING_FOLDERS.contains(folder) && own.get("required") == null;
    for (Map.Entry<String, SubmissionRule> rule : rules(submission).entrySet()) {
      String at = rule.getKey();
      Map<String, Object> rest = rule.getValue().rest;
      passes |=
          permitsOnlyAccepted(at, rest)
              || permitsOnlyAccepted(at + ".secret", rest.get("secret"))
                  && permitsOnlyAccepted(at + ".sample", rest.get("sample"));
      fails |= demandsFailure(at, rest);
      for (String key : rest.keySet()) {
        fails |= rest.get(key) instanceof Map && demandsFailure(at + "." + key, rest.get(key));
      }
    }
    return passes == fails ? Expected.UNSTATED : passes ? Expected.PASSES : Expected.FAILS;
  }

  private boolean permitsOnlyAccepted(String at, @Nullable Object group) {
    return verdicts(at, group, "permitted").equals(Optional.of(List.of(ACCEPTED)));
  }

  private boolean demandsFailure(String at, @Nullable Object group) {
    return Stream.of("required", "permitted")
        .anyMatch(
            key -> verdicts(at, group, key).filter(all -> !all.contains(ACCEPTED)).isPresent());
  }

  private Optional<List<String>> verdicts(String at, @Nullable Object group, String key) {
    if (group != null && !(group instanceof Map)) {
      throw yaml.error(at, "must be a table of keys.");
    }
    return Optional.ofNullable(group instanceof Map<?, ?> keys ? keys.get(key) : null)
        .map(value -> Metadata.strings(yaml, at + "." + key, value));
  }

  boolean isModel(PackageProgram submission) {
    return rules(submission).values().stream().anyMatch(rule -> rule.modelSolution.orElse(false));
  }

  /** Why the submission would not be run as the package says, as words that can follow "it is". */
  Optional<String> obstacle(PackageProgram submission) {
    for (SubmissionRule rule : rules(submission).values()) {
      if (!rule.language.orElse("java").equals("java")) {
        return Optional.of("in another language than plain Java");
      }
      String entryPoint = rule.entrypoint.orElse("");
      String file = "/" + entryPoint.substring(entryPoint.lastIndexOf('.') + 1) + ".java";
      if (!entryPoint.isEmpty() && !submission.sources().get(0).endsWith(file)) {
        return Optional.of("started from the entry point " + entryPoint);
      }
    }
    return Optional.empty();
  }

  private Map<String, SubmissionRule> rules(PackageProgram submission) {
    String[] names = submission.sources().get(0).substring("submissions/".length()).split("/");
    return Maps.filterKeys(
        byGlob,
        key ->
            requireNonNull(globs.get(key)).stream()
                .anyMatch(plain -> matchesStart(plain.split("/"), names)));
  }

  private static boolean matchesStart(String[] glob, String[] names) {
    return glob.length <= names.length
        && IntStream.range(0, glob.length).allMatch(i -> matches(glob[i], names[i]));
  }

  /** Matches the pieces between stars from the left, which needs no backtracking. */
  private static boolean matches(String glob, String name) {
    String[] pieces = glob.split("\\*", -1);
    if (pieces.length == 1) {
      return glob.equals(name);
    }
    int at = name.startsWith(pieces[0]) ? pieces[0].length() : -1;
    for (int i = 1; i < pieces.length - 1 && at >= 0; i++) {
      int found = name.indexOf(pieces[i], at);
      at = found < 0 ? -1 : found + pieces[i].length();
    }
    return at >= 0 && name.substring(at).endsWith(pieces[pieces.length - 1]);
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
