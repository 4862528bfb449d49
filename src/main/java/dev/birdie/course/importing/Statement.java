package dev.birdie.course.importing;

import dev.birdie.course.StagedPuzzle;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A package's statement, which becomes the puzzle's README. */
final class Statement {
  private static final String PICTURES = "statement/";
  private static final Pattern PICTURE = Pattern.compile("(?i).*\\.(png|jpe?g|gif|svg|eps|pdf)");
  private static final Pattern PLAIN_NAME = Pattern.compile("(?m)^%% *plainproblemname: *(.+)");
  private static final Pattern TEX_NAME = Pattern.compile("(?m)^\\\\problemname\\{(.+)}");

  private final PackageFiles files;
  private String file = "";
  private String text = "";

  /** The first of these files that can be read. */
  Statement(PackageFiles files, List<String> candidates, UnaryOperator<String> constants) {
    this.files = files;
    for (String candidate : candidates) {
      try {
        if (file.isEmpty() && files.hasSound(candidate)) {
          text = isCopied(candidate) ? "" : constants.apply(files.text(candidate));
          file = candidate;
        }
      } catch (BadInputException notText) {
        files.notes().skip(candidate, String.valueOf(notText.getMessage()));
      }
    }
  }

  private static boolean isCopied(String name) {
    return name.endsWith(".pdf") || name.endsWith(".html");
  }

  /** The title that LaTeX gives. */
  Optional<String> title() {
    return Stream.of(PLAIN_NAME, TEX_NAME)
        .flatMap(pattern -> pattern.matcher(text).results())
        .map(match -> match.group(1).strip())
        .findFirst();
  }

  /** The {@code credits} are a file of the package, which is copied too. */
  void writeTo(StagedPuzzle staged, String title, String appendix, String credits) {
    String body = body(staged) + appendix;
    if (files.has(credits)) {
      files.copy(credits, staged, staged.directory().resolve(credits));
      body += "\nThe problem's authors, source and licence are in `" + credits + "`.\n";
    }
    staged.write(staged.directory().resolve("README.md"), "# " + title + "\n\n" + body);
  }

  private String body(StagedPuzzle staged) {
    if (file.isEmpty()) {
      files.notes().add("The package has no statement. Write one in README.md.");
      return "";
    }
    if (isCopied(file)) {
      String name = "statement" + file.substring(file.lastIndexOf('.'));
      files.copy(file, staged, staged.directory().resolve(name));
      return "The statement is in [" + name + "](" + name + ").\n";
    }
    List<String> pictures = copyPictures(staged);
    if (file.endsWith(".md")) {
      String markdown = text.replace("{{nextsample}}", "").replace("{{remainingsamples}}", "");
      for (String picture : pictures) {
        String link =
            "(]\\(<?|]: *|src=[\"'])(?:\\./)?(?=" + Pattern.quote(picture) + "(?![\\w./-]))";
        markdown = markdown.replaceAll(link, "$1" + PICTURES);
      }
      return markdown;
    }
    return (file.endsWith(".tex") ? "The statement, in LaTeX:\n\n" : "")
        + text.indent(4)
        + pictures.stream()
            .map(
                name ->
                    (name.matches(".*\\.(eps|pdf)") ? "\n[" : "\n![")
                        + name
                        + "]("
                        + PICTURES
                        + name
                        + ")\n")
            .collect(Collectors.joining());
  }

  /** Only those that the text names, since the others may show the solution. */
  private List<String> copyPictures(StagedPuzzle staged) {
    String folder = file.substring(0, file.lastIndexOf('/') + 1);
    List<String> pictures = new ArrayList<>();
    for (String other : files.under(file.split("/")[0])) {
      if (other.startsWith(folder) && PICTURE.matcher(other).matches()) {
        String name = other.substring(folder.length());
        String inTex = "{" + name.substring(0, name.lastIndexOf('.')) + "}";
        if ((text.contains(name) || text.contains(inTex)) && files.hasSound(other)) {
          files.copy(other, staged, staged.directory().resolve(PICTURES + name));
          pictures.add(name);
        }
      }
    }
    return pictures;
  }
}
