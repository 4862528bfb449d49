package dev.birdie.course.paste;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import dev.birdie.source.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** What a reader of a paste had to decide, and on which lines; each is told once. */
final class Doubts {
  private static final int MOST_LINES = 8;

  private final String file;
  private final Map<String, TreeSet<Integer>> lines = new LinkedHashMap<>();

  Doubts(String file) {
    this.file = file;
  }

  void note(int line, String decision) {
    lines.computeIfAbsent(decision, key -> new TreeSet<>()).add(line);
  }

  void skip(PasteLine line) {
    if (line.hasContent()) {
      note(line.number(), "skipped as no case.");
    }
  }

  /** Skips lines that hold no case, unless one of them might. */
  void skipRemarks(List<PasteLine> remarks, String otherwise) {
    for (PasteLine line : remarks) {
      if (line.hasContent() && !line.isRemark()) {
        throw error(line.number(), otherwise + " If it is a comment, start it with `# `.");
      }
      skip(line);
    }
  }

  /** For a line that cannot be read in one way only. */
  UsageException error(int line, String problem) {
    return new UsageException(file + ", line " + line + ": " + problem);
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    lines.forEach(
        (decision, all) ->
            notes.add(
                (all.size() == 1 ? "line " : "lines ")
                    + Joiner.on(", ").join(Iterables.limit(all, MOST_LINES))
                    + (all.size() > MOST_LINES ? " and " + (all.size() - MOST_LINES) + " more" : "")
                    + ": "
                    + decision));
    return notes;
  }
}
