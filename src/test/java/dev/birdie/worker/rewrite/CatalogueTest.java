package dev.birdie.worker.rewrite;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import dev.birdie.shape.ParameterType;
import dev.birdie.shape.Signature;
import dev.birdie.source.Edit;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.source.Lexer;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.rewrite.Catalogue.Named;
import dev.birdie.worker.syntax.Code;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CatalogueTest {
  private static final Javac JAVAC = new Javac();

  private static final List<Signature> SIGNATURES =
      Stream.of("char[]", "java.util.stream.IntStream", "java.lang.Void")
          .map(
              type ->
                  new Signature(
                      List.of(new ParameterType(type, ParameterType.Decoding.TEXT)),
                      Signature.Split.WHOLE))
          .toList();

  private record Example(String rewrite, String before, String after) {}

  @TestFactory
  Stream<DynamicTest> eachRewriteOffersWhatItsExamplesShow() throws IOException {
    return examples().stream().map(each -> dynamicTest(each.toString(), () -> check(each)));
  }

  @Test
  void everyRewriteClassHasAnExample() throws IOException {
    assertThat(examples().stream().map(Example::rewrite).toList())
        .containsAtLeastElementsIn(
            all().filter(each -> !(each.rewrite() instanceof Rule)).map(Named::name).toList());
  }

  @Test
  void beforeCompactSourceTheClassBecomesAnInterface() {
    String program = "class A{public static void main(String[]a){}}";
    assertThat(results("the class around it", program, 17, List.of(Odds.values())))
        .containsExactly("interface A{static void main(String[]a){}}");
    assertThat(results("modifiers", program, 17, List.of(Odds.SAFE))).isEmpty();
  }

  @Test
  void noOtherFormIsOfferedUnlessItIsAskedFor() {
    Target strict = new Target(Form.METHOD, 17);
    Code code =
        read("String f(String s){var r=\"\";for(var c:s.toCharArray())r+=(char)(c+1);return r;}");

    assertThat(Catalogue.all(code, strict).stream().flatMap(change -> change.reform().stream()))
        .isEmpty();
  }

  @Test
  void whereCharsCountTwoLettersShareOne() {
    Target chars = new Target(Form.METHOD, 17, true, List.of(), List.of());
    String text = "String f(){return\"" + "abcd".repeat(30) + "e\";}";

    assertThat(results("packed text", text, chars, List.of(Odds.GAMBLE)))
        .contains(
            "String f()throws Exception{return new String(\""
                + "\u6162\u6364".repeat(30)
                + "\".getBytes(\"UTF-16BE\"))+\"e\";}");
  }

  @TestFactory
  Stream<DynamicTest> noRewriteThrowsOnRealCode() throws IOException {
    List<String> texts =
        new ArrayList<>(examples().stream().map(Example::before).distinct().toList());
    for (String folder : List.of("golf", "reference", "src/test/resources/dev/birdie/trim")) {
      for (Path file : MoreFiles.fileTraverser().depthFirstPreOrder(Path.of(folder))) {
        if (file.toString().endsWith(".java")) {
          texts.add(Lexer.squeeze(EntryText.read(file).withoutClosingSemicolon().text()));
        }
      }
    }
    Target target = new Target(Form.METHOD, 25, true, List.of(Form.values()), SIGNATURES);
    return texts.stream()
        .filter(text -> Code.read(JAVAC, text, List.of()).isPresent())
        .map(
            text ->
                dynamicTest(
                    text,
                    () -> {
                      Code code = read(text);
                      List<Change> changes = new ArrayList<>();
                      all()
                          .forEach(
                              each ->
                                  code.nodes()
                                      .forEach(
                                          node ->
                                              each.rewrite()
                                                  .visit(
                                                      node,
                                                      new Offers("", code, target, changes))));
                      assertThat(
                              changes.stream()
                                  .flatMap(change -> change.edits().stream())
                                  .filter(
                                      edit ->
                                          edit.start() > edit.end() || edit.end() > text.length()))
                          .isEmpty();
                    }));
  }

  @Test
  void everyIdiomParses() {
    List<Unit> units =
        Rule.lines("idioms.txt").stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .flatMap(line -> Idioms.expand(line.split(" {2,}", 2)[1]))
            .map(body -> Unit.members("Object f()" + Routine.block(body), 0))
            .toList();

    assertThat(units.size()).isGreaterThan(500);
    assertThat(JAVAC.parse(units, Javac.FEATURE).stream().flatMap(each -> each.errors().stream()))
        .isEmpty();
  }

  @Test
  void javaEightIsOfferedNoVar() {
    assertThat(results("var and shorter types", "void f(){String s=\"\";}", 8, List.of(Odds.SAFE)))
        .isEmpty();
  }

  @Test
  void lettersAreSharedBetweenScopesOnceTheyRunOut() {
    StringBuilder text = new StringBuilder("void f(){");
    for (int i = 0; i < 70; i++) {
      text.append("{int name").append(i).append(";}");
    }
    assertThat(results("shortest names", text + "}", 17, List.of(Odds.SAFE))).hasSize(70);
  }

  private static void check(Example example) {
    if (example.after.startsWith("not ")) {
      assertThat(results(example.rewrite, example.before, 25, List.of(Odds.SAFE)))
          .doesNotContain(example.after.substring("not ".length()));
    } else {
      assertThat(results(example.rewrite, example.before, 25, List.of(Odds.values())))
          .contains(example.after);
    }
  }

  private static List<String> results(String rewrite, String text, int release, List<Odds> odds) {
    Form form = text.contains("main") ? Form.PROGRAM : Form.METHOD;
    return results(
        rewrite, text, new Target(form, release, false, List.of(Form.values()), SIGNATURES), odds);
  }

  /** A lambda's parameters are numbers. */
  private static Code read(String text) {
    List<String> types =
        Routine.of(Code.read(JAVAC, text, List.of()).orElseThrow()).stream()
            .flatMap(
                routine ->
                    routine.parameters().stream()
                        .map(each -> routine.isLambda() ? "int" : each.node().type()))
            .toList();
    return Code.read(JAVAC, text, types).orElseThrow();
  }

  private static List<String> results(String rewrite, String text, Target target, List<Odds> odds) {
    Code code = read(text);
    List<String> results = new ArrayList<>();
    for (Change change :
        Catalogue.changes(
            all().filter(each -> each.name().equals(rewrite)).toList(), code, target)) {
      String result = Edit.apply(text, change.edits());
      assertThat(target.size(text) - target.size(result)).isEqualTo(change.saved());
      if (odds.contains(change.odds())) {
        results.add(result);
      }
    }
    return results;
  }

  private static Stream<Named> all() {
    return Stream.concat(
            Catalogue.STAGES.stream(),
            Stream.of(Catalogue.LEAPS, List.of(Catalogue.MUTATIONS, Catalogue.IDIOMS)))
        .flatMap(List::stream);
  }

  private static List<Example> examples() throws IOException {
    List<Example> examples = new ArrayList<>();
    String rewrite = "";
    Iterator<String> lines =
        Resources.readLines(Resources.getResource(CatalogueTest.class, "examples.txt"), UTF_8)
            .iterator();
    while (lines.hasNext()) {
      String line = lines.next();
      if (line.startsWith("[")) {
        rewrite = line.substring(1, line.length() - 1);
      } else if (!line.startsWith("#")) {
        examples.add(new Example(rewrite, line, lines.next()));
      }
    }
    return examples;
  }

  @Test
  void trimAsksForEveryStage() {
    assertThat(Catalogue.STAGES).hasSize(Change.STAGES);
  }
}
