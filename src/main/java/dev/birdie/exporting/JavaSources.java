package dev.birdie.exporting;

import dev.birdie.course.importing.FileNames;
import dev.birdie.source.JavaFiles;
import dev.birdie.source.Lexer;
import dev.birdie.source.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Java program as other judges want it: each file named after its class, and an entry point. */
record JavaSources(Map<String, String> files, String mainClass) {
  private static final List<String> TYPES = List.of("class", "interface", "enum", "record");

  /** The class with a main method, if a file has one, and the name that the file must have. */
  private record JavaOutline(Optional<String> mainClass, String fileName) {}

  /** Of several files with a main method, the first is the entry point. */
  static JavaSources of(List<String> texts) {
    Map<String, String> files = new LinkedHashMap<>();
    List<String> mains = new ArrayList<>();
    FileNames names = new FileNames();
    for (String text : texts) {
      Map<String, String> parts = JavaFiles.split(text);
      for (String source : parts.isEmpty() ? List.of(text) : parts.values()) {
        JavaOutline outline = outline(source);
        files.put(
            names.claim(PackageFolder.legal(outline.fileName)) + ".java",
            source.stripTrailing() + "\n");
        outline.mainClass.ifPresent(mains::add);
      }
    }
    return new JavaSources(files, mains.isEmpty() ? "Main" : mains.get(0));
  }

  private static JavaOutline outline(String source) {
    List<Token> tokens = Lexer.tokens(source).stream().filter(each -> !each.isComment()).toList();
    StringBuilder inPackage = new StringBuilder();
    Optional<String> main = Optional.empty();
    Optional<String> published = Optional.empty();
    String type = "Main";
    boolean isPublic = false;
    int depth = 0;
    for (int i = 0; i + 1 < tokens.size(); i++) {
      Token token = tokens.get(i);
      Token next = tokens.get(i + 1);
      depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
      if (token.is("package")) {
        tokens.stream()
            .skip(i + 1)
            .takeWhile(each -> !each.is(";"))
            .forEach(each -> inPackage.append(each.text()));
        inPackage.append('.');
      } else if (depth == 0 && token.is("public")) {
        isPublic = true;
      } else if (depth == 0 && TYPES.contains(token.text()) && next.kind() == Token.Category.WORD) {
        type = next.text();
        published = isPublic ? Optional.of(type) : published;
        isPublic = false;
      } else if (depth == 1 && token.is("void") && next.is("main") && main.isEmpty()) {
        main = Optional.of(type);
      }
    }
    return new JavaOutline(main.map(name -> inPackage + name), published.orElse(main.orElse(type)));
  }

  void writeTo(PackageFolder folder, String path) {
    files.forEach((name, source) -> folder.write(path + "/" + name, source));
  }
}
