package dev.birdie.course.loose;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How a judge names the two files of a case: by a marker between two parts that they share. */
record Naming(Pattern pattern, String input, List<String> answers) {
  private static final String NUMBER = "[-_ .]?\\d[\\w-]*(?:\\.\\w+)?";

  /** No file ends so by chance, so one that lacks its partner is always a slip. */
  static final Naming BY_EXTENSION = of(".+", ".in", "", ".ans", ".out");

  /** A file has the first that fits it. */
  static final List<Naming> ALL =
      List.of(
          BY_EXTENSION,
          of(".+", ".in", "\\..+", ".ans", ".out"),
          of("", "input", NUMBER, "answer", "expected", "output"),
          of("", "in", NUMBER, "ans", "out"),
          of("", "I", "\\.\\d+", "O"),
          of(".*\\d[-_.]", "input", "(?:\\.txt)?", "answer", "expected", "output"),
          of("", "Input", NUMBER, "Answer", "Expected", "Output"),
          of("\\w+[-_]", "input", NUMBER + "|\\.txt", "answer", "expected", "output"),
          of(".*\\d[-_]", "in", "(?:\\.txt)?", "ans", "out"),
          of("\\d+[a-z]?", "", "", ".a"));

  /** Beside other cases, such files are more likely a solution's scratch. */
  static final List<Naming> LONE =
      List.of(
          of("", "input", "\\.txt", "answer", "expected", "output"),
          of("", "in", "\\.txt", "ans", "out"));

  /** 0 for the input's marker, and from 1 up for those of answers. */
  int rank(String marker) {
    return answers.indexOf(marker) + 1;
  }

  /** The answers' markers come best first. */
  private static Naming of(String before, String input, String after, String... answers) {
    String markers =
        Lists.asList(input, answers).stream().map(Pattern::quote).collect(Collectors.joining("|"));
    return new Naming(
        Pattern.compile("(" + before + ")(" + markers + ")(" + after + ")"),
        input,
        List.of(answers));
  }
}
