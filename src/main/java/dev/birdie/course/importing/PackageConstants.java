package dev.birdie.course.importing;

import static java.util.Objects.requireNonNullElse;

import dev.birdie.course.settings.Document;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in the constants of a Kattis package. */
record PackageConstants(Document yaml, Map<String, Object> byName)
    implements UnaryOperator<String> {
  private static final Pattern USE =
      Pattern.compile("(?:\\{\\{(?=[\\w.]+}})|\\\\constant\\{)(\\w+)(?:\\.(\\w+))?}");
  private static final int MAX_EXPANDED_CHARS = 16 << 20;

  /** A use of what is not defined stays as it is. */
  @Override
  public String apply(String text) {
    StringBuilder expanded = new StringBuilder();
    int done = 0;
    for (Matcher use = USE.matcher(text); !byName.isEmpty() && use.find(); ) {
      Object constant = byName.get(use.group(1));
      String variant = requireNonNullElse(use.group(2), "value");
      Object value =
          constant instanceof Map<?, ?> variants
              ? variants.get(variant)
              : variant.equals("value") ? constant : null;
      if (value != null) {
        expanded.append(text, done, use.start());
        expanded.append(String.join(" ", Yaml.strings(yaml, "constants." + use.group(1), value)));
        done = use.end() + (use.group().startsWith("{") ? 1 : 0);
      }
      if (expanded.length() > MAX_EXPANDED_CHARS) {
        throw yaml.error("constants", "expand a file past 16 MiB. Shorten them.");
      }
    }
    return expanded.append(text, done, text.length()).toString();
  }
}
