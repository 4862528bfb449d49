package dev.birdie.course.importing;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What an import skipped or assumed. All that was skipped for one reason takes one sentence. */
public final class Notes {
  private static final int MOST_NAMED = 3;

  private final Set<String> sentences = new LinkedHashSet<>();
  private final Map<String, Set<String>> skipped = new LinkedHashMap<>();

  public void add(String sentence) {
    sentences.add(sentence);
  }

  /** The reason must read well after one name and after several. */
  public void skip(String name, String reason) {
    skipped.computeIfAbsent(reason, first -> new LinkedHashSet<>()).add(name);
  }

  public List<String> toList() {
    List<String> all = new ArrayList<>(sentences);
    skipped.forEach(
        (reason, names) -> {
          String some = String.join(", ", Iterables.limit(names, MOST_NAMED));
          int more = names.size() - MOST_NAMED;
          all.add("Skipped " + some + (more > 0 ? " and " + more + " more" : "") + ": " + reason);
        });
    return all;
  }
}
