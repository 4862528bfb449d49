package dev.birdie.course.importing;

import dev.birdie.course.settings.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  private final Table yaml;
  private final Map<String, List<String>> globs = new LinkedHashMap<>();

  Expectations(PackageFiles files) {
    yaml = files.yaml(FILE, UnaryOperator.identity());
    yaml.keys().forEach(key -> globs.put(key, expandBraces(key)));
  }

  Expected expected(PackageProgram submission) {
    String folder = submission.path().split("/")[1];
    // A key that is exactly the folder's name replaces that folder's defaults; others add to them.
    Table own = yaml.table(folder);
    boolean passes = folder.equals("accepted") && !own.has("permitted");
    boolean fails = FAILING_FOLDERS.contains(folder) && !own.has("required");
    for (Table rule : rules(submission)) {
      passes |=
          permitsOnlyAccepted(rule)
              || permitsOnlyAccepted(rule.table("secret"))
                  && permitsOnlyAccepted(rule.table("sample"));
      fails |= demandsFailure(rule);
      for (String key : rule.keys()) {
        fails |= rule.hasTable(key) && demandsFailure(rule.table(key));
      }
    }
    return passes == fails ? Expected.UNSTATED : passes ? Expected.PASSES : Expected.FAILS;
  }

  private static boolean permitsOnlyAccepted(Table rule) {
    return rule.strings("permitted").equals(List.of(ACCEPTED));
  }

  private static boolean demandsFailure(Table rule) {
    return Stream.of("required", "permitted")
        .anyMatch(key -> rule.has(key) && !rule.strings(key).contains(ACCEPTED));
  }

  boolean isModel(PackageProgram submission) {
    return rules(submission).stream().anyMatch(rule -> rule.flag("model_solution").orElse(false));
  }

  /** Why the submission would not be run as the package says, as words that can follow "it is". */
  Optional<String> obstacle(PackageProgram submission) {
    for (Table rule : rules(submission)) {
      if (!rule.string("language").orElse("java").equals("java")) {
        return Optional.of("in another language than plain Java");
      }
      String entryPoint = rule.string("entrypoint").orElse("");
      String file = "/" + entryPoint.substring(entryPoint.lastIndexOf('.') + 1) + ".java";
      if (!entryPoint.isEmpty() && !submission.sources().get(0).endsWith(file)) {
        return Optional.of("started from the entry point " + entryPoint);
      }
    }
    return Optional.empty();
  }

  private List<Table> rules(PackageProgram submission) {
    String[] names = submission.sources().get(0).substring("submissions/".length()).split("/");
    return globs.entrySet().stream()
        .filter(
            glob ->
                glob.getValue().stream().anyMatch(plain -> matchesStart(plain.split("/"), names)))
        .map(glob -> yaml.table(glob.getKey()))
        .toList();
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
