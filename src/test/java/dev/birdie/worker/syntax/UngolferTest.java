package dev.birdie.worker.syntax;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.birdie.course.settings.Limits;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import dev.birdie.source.Lexer;
import dev.birdie.source.Token;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.protocol.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

class UngolferTest {
  private static final Javac JAVAC = new Javac();
  private static final String AWKWARD =
      "import java.util.*;class A{enum E{X,Y}record P(int x,int...y){}@Deprecated<T>int f(List<List<T>>l,int n){int[]a={1,-2},b[];o:for(;;){do n-=-~n- -1;while(n-->0);if(n<1)break o;else if(n>>1>2)continue;else{}}switch(n){case 1:case 2:n++;break;default:}try{l.forEach(x->{});}finally{n=(int)1e3;}return switch(n){case 0->1;default->{yield n>0?a[0]:+ +n;}};}}";

  @Test
  void putsEachStatementOnALine() {
    assertThat(ungolf("a->{int t=0,u[]={1};for(int h:a)if(h>-t)t+=h++;else for(;;);return~t;}"))
        .isEqualTo(
            """
            a -> {
              int t = 0, u[] = {1};
              for (int h : a)
                if (h > -t)
                  t += h++;
                else
                  for (;;);
              return ~t;
            }
            """);
  }

  @Test
  void tellsTypeArgumentsFromComparisons() {
    assertThat(ungolf("import java.util.*;boolean f(List<Set<Long>>l){return 1<l.size()>>1;}"))
        .isEqualTo(
            """
            import java.util.*;

            boolean f(List<Set<Long>> l) {
              return 1 < l.size() >> 1;
            }
            """);
  }

  @Test
  void keepsComments() {
    assertThat(ungolf("int f(){int n=1;//one\n//two\nreturn/*three*/n;}"))
        .isEqualTo("int f() {\n  int n = 1; //one\n  //two\n  return /*three*/ n;\n}\n");
  }

  @Test
  void javacMakesTheSameClassesOfTheLaidOutText() {
    assertThat(bytecode(ungolf(AWKWARD))).isEqualTo(bytecode(AWKWARD));
    assertThat(tokens(ungolf(AWKWARD))).isEqualTo(tokens(AWKWARD));
  }

  @TestFactory
  Stream<DynamicTest> shippedCodeKeepsItsTokensAndSettles() throws IOException {
    try (Stream<Path> golf = Files.walk(Path.of("golf"));
        Stream<Path> reference = Files.walk(Path.of("reference"))) {
      return Stream.concat(golf, reference)
          .filter(file -> file.toString().endsWith(".java"))
          .toList()
          .stream()
          .map(
              file ->
                  dynamicTest(
                      file.toString(),
                      () -> {
                        String text = EntryText.read(file).text();
                        String laidOut = ungolf(text);
                        assertThat(tokens(laidOut)).isEqualTo(tokens(text));
                        assertThat(ungolf(laidOut)).isEqualTo(laidOut);
                      }));
    }
  }

  @Test
  void aLaidOutLambdaStillPasses() {
    EntryText lambda = EntryText.read(Path.of("golf/manhattan-police/surplus-lambda.java"));
    Entry laidOut = Entry.of(ungolf(lambda.text()));
    assertThat(Fixtures.judge("manhattan-police").judge(laidOut).passes()).isTrue();
  }

  @Test
  void refusesWhatIsNestedTooDeeply() {
    for (String deep :
        List.of(
            "n->" + "(".repeat(50_000) + "n" + ")".repeat(50_000),
            "n->n" + "+n".repeat(50_000),
            "n->" + "{".repeat(200) + "}".repeat(200))) {
      assertThat(assertThrows(BadInputException.class, () -> inAWorker(deep)))
          .hasMessageThat()
          .contains("nested too deeply");
    }
  }

  @Test
  void refusesWhatDoesNotParse() {
    assertThat(assertThrows(BadInputException.class, () -> inAWorker("int f({")))
        .hasMessageThat()
        .contains("without --ungolf");
  }

  private static String inAWorker(String text) {
    return Fixtures.ENGINE.reprint(
        new Request.Ungolf(text), Limits.DEFAULT, "Show it without --ungolf.");
  }

  private static String ungolf(String text) {
    return Ungolfer.ungolf(JAVAC, text);
  }

  private static List<String> tokens(String text) {
    return Lexer.tokens(text).stream().map(Token::text).toList();
  }

  private static List<String> bytecode(String text) {
    Javac.Compiled output = JAVAC.compile(List.of(Unit.plain("A", text)), Javac.FEATURE).get(0);
    assertThat(output.errors()).isEmpty();
    return output.classes().values().stream()
        .map(
            file -> {
              ClassWriter withoutLines = new ClassWriter(0);
              new ClassReader(file).accept(withoutLines, ClassReader.SKIP_DEBUG);
              return Arrays.toString(withoutLines.toByteArray());
            })
        .toList();
  }
}
