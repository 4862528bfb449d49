package dev.birdie.course.importing;

import com.google.common.collect.ImmutableMap;
import dev.birdie.course.settings.Document;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Kattis format's four verdicts, and its folders of submissions. */
public final class KattisVerdicts {
  /** Birdie's verdicts for each. Judges differ on what too much output is. */
  public static final Map<String, List<String>> BY_CODE =
      ImmutableMap.of(
          "AC", List.of("pass"),
          "WA", List.of("wrong-answer", "output-limit"),
          "TLE", List.of("time-limit"),
          "RTE", List.of("runtime-error", "memory-limit", "output-limit"));

  /** What each folder demands, as {@code submissions.yaml} would say it. */
  static final Map<String, Map<String, Object>> FOLDERS =
      Map.of(
          "accepted", Map.of("permitted", "AC"),
          "rejected", Map.of("required", List.of("WA", "TLE", "RTE")),
          "wrong_answer", Map.of("permitted", List.of("AC", "WA"), "required", "WA"),
          "time_limit_exceeded", Map.of("permitted", List.of("AC", "TLE"), "required", "TLE"),
          "run_time_error", Map.of("permitted", List.of("AC", "RTE"), "required", "RTE"),
          "brute_force",
              Map.of("permitted", List.of("AC", "TLE", "RTE"), "required", List.of("TLE", "RTE")));

  private KattisVerdicts() {}

  static List<String> read(Document yaml, String key, @Nullable Object codes) {
    Set<String> verdicts = new LinkedHashSet<>();
    for (String code : Yaml.strings(yaml, key, codes)) {
      List<String> meant = BY_CODE.get(code);
      if (meant == null) {
        throw yaml.error(key, "holds " + code + ". Choose from AC, WA, TLE and RTE.");
      }
      verdicts.addAll(meant);
    }
    return List.copyOf(verdicts);
  }
}
