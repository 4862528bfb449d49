package dev.birdie.worker.rewrite;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.Resources;
import dev.birdie.source.Edit;
import dev.birdie.source.Form;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.rewrite.Catalogue.Named;
import dev.birdie.worker.syntax.Code;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CatalogueTest {
  private static final Javac JAVAC = new Javac();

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
    Code code = Code.read(JAVAC, text, List.of("int")).orElseThrow();
    Target target = new Target(text.contains("main") ? Form.PROGRAM : Form.METHOD, release);
    List<String> results = new ArrayList<>();
    for (Change change :
        Catalogue.changes(
            all().filter(each -> each.name().equals(rewrite)).toList(), code, target)) {
      String result = Edit.apply(text, change.edits());
      assertThat(text.length() - result.length()).isEqualTo(change.saved());
      if (odds.contains(change.odds())) {
        results.add(result);
      }
    }
    return results;
  }

  private static Stream<Named> all() {
    return Catalogue.STAGES.stream().flatMap(List::stream);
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
