package dev.birdie.source;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The one text that stands for several Java files, so that it is stored and counted as any other.
 */
public final class JavaFiles {
  private static final String MARK = "//// File: ";

  private JavaFiles() {}

  /** Where one file's own text lies in the whole. */
  public record SourceFile(String name, int start, int end) {}

  /** The text of these files, in this order; that of a single file stays as it is. */
  public static String join(Map<String, String> files) {
    if (files.size() == 1) {
      return Iterables.getOnlyElement(files.values());
    }
    StringBuilder text = new StringBuilder();
    files.forEach(
        (name, source) ->
            text.append(MARK + name.replaceAll("[\\\\\\p{Cc}]", "_") + "\n")
                .append(EntryText.of(source).text())
                .append('\n'));
    return text.toString();
  }

  /** The files of a text by name; none unless its first line names one. */
  public static Map<String, String> split(String text) {
    Map<String, String> files = new LinkedHashMap<>();
    for (SourceFile each : sections(text)) {
      files.merge(each.name(), text.substring(each.start(), each.end()), String::concat);
    }
    return files;
  }

  /** As {@link #split}, by their places. */
  public static List<SourceFile> sections(String text) {
    List<SourceFile> sections = new ArrayList<>();
    for (int at = 0; text.startsWith(MARK, at) && text.indexOf('\n', at) > 0; ) {
      int lineEnd = text.indexOf('\n', at);
      int next = text.indexOf("\n" + MARK, lineEnd);
      int end = next < 0 ? text.length() : next + 1;
      sections.add(new SourceFile(text.substring(at + MARK.length(), lineEnd), lineEnd + 1, end));
      at = end;
    }
    return sections;
  }
}
