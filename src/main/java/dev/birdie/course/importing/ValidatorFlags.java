package dev.birdie.course.importing;

import com.google.common.primitives.Doubles;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Translates the arguments of the default output validator into lines of {@code puzzle.toml}. */
final class ValidatorFlags {
  private static final String ABSOLUTE = "float-absolute-tolerance";
  private static final String RELATIVE = "float-relative-tolerance";

  private ValidatorFlags() {}

  /** The same lines for any two spellings of the same comparison, and never none. */
  static List<String> toSettings(List<String> flags, PackageFiles files) {
    Map<String, String> settings = new TreeMap<>(Map.of("case-sensitive", "false"));
    for (Iterator<String> rest = flags.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      String key = flag.replace('_', '-');
      switch (flag) {
        case "case_sensitive", "space_change_sensitive" -> settings.put(key, "true");
        case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance" -> {
          String value = tolerance(flag, rest.hasNext() ? rest.next() : "", files);
          for (String kind :
              flag.equals("float_tolerance") ? List.of(ABSOLUTE, RELATIVE) : List.of(key)) {
            String earlier = settings.put(kind, value);
            if (earlier != null && !earlier.equals(value)) {
              throw files.unsupported(
                  "two values for one tolerance (" + String.join(" ", flags) + ")");
            }
          }
        }
        default ->
            throw files.unsupported(
                "the validator flag " + flag + ", which the default validator does not have");
      }
    }
    return settings.entrySet().stream()
        .map(setting -> setting.getKey() + " = " + setting.getValue())
        .toList();
  }

  private static String tolerance(String flag, String text, PackageFiles files) {
    Double value = Doubles.tryParse(text);
    if (value == null || !(value >= 0 && value <= 1e18)) {
      throw files.unsupported(flag + " without a number of 0 or more after it");
    }
    return value.toString();
  }
}
