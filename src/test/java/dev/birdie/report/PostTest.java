package dev.birdie.report;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.PlainJava;
import dev.birdie.judge.Scorecard;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          import java.util.*;a->Arrays.sort(a)                             | [1, 3]
          l->l.stream().sorted().toList()                                  | [1, 3]
          s->s.sorted()                                                    | [1, 3]
          a->b->Math.min(a,b)+" "+Math.max(a,b)                            | 1 3
          void f(String s){System.out.print("1 3");}// ```                 | 1 3
          class S{static String f(long...a){return a[1]+" "+a[0];}}        | 1 3
          """)
  void theWrapperRunsUnderPlainJava(String source, String printed) throws Exception {
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(folder, "", "3 1", "1 3"));
    Scorecard card = judge.judge(Entry.of(source));
    assertThat(card.summary()).isEmpty();

    String post = Post.of(Fixtures.ENGINE, card, judge.puzzle().cases());

    assertThat(post).startsWith("# Java " + card.release() + ", " + source.length() + " bytes\n");
    assertThat(post).contains("java\n" + source + "\n```");
    String wrapper = post.substring(post.lastIndexOf("```java\n") + 8, post.lastIndexOf("\n```"));
    Fixtures.write(folder.resolve("Main.java"), wrapper);
    PlainJava.javac(folder, List.of("Main.java"));
    assertThat(PlainJava.java(folder, "Main", "").stdout()).isEqualTo(printed + "\n");
  }
}
