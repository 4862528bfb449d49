package dev.birdie.report;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.PlainJava;
import dev.birdie.judge.Scorecard;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostTest {
  @TempDir Path folder;

  @Test
  void theWrapperRunsUnderPlainJava() throws Exception {
    Map<String, String> printed =
        Map.of(
            "import java.util.*;a->Arrays.sort(a)", "[1, 3]",
            "l->l.stream().sorted().toList()", "[1, 3]",
            "s->s.sorted()", "[1, 3]",
            "a->b->Math.min(a,b)+\" \"+Math.max(a,b)", "1 3",
            "void f(String s){System.out.print(\"1 3\");}// ```", "1 3",
            "class S{static String f(long...a){return a[1]+\" \"+a[0];}}", "1 3");
    Map<String, Path> files = new HashMap<>();
    for (String source : printed.keySet()) {
      files.put(
          source,
          Fixtures.write(folder.resolve(files.size() + "/Main.java"), postedWrapper(source)));
    }

    PlainJava.javacEach(List.copyOf(files.values()));

    for (String source : printed.keySet()) {
      assertWithMessage(source)
          .that(PlainJava.java(files.get(source).getParent(), "Main", "").stdout())
          .isEqualTo("3 1 -> " + printed.get(source) + "\n");
    }
  }

  private String postedWrapper(String source) {
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(folder, "", "3 1", "1 3"));
    Scorecard card = judge.judge(Entry.of(source));
    assertThat(card.summary()).isEmpty();

    String post = Post.of(Fixtures.ENGINE, card, judge.puzzle().cases());

    assertThat(post).startsWith("# Java " + card.release() + ", " + source.length() + " bytes\n");
    assertThat(post).contains("java\n" + source + "\n```");
    return post.substring(post.lastIndexOf("```java\n") + 8, post.lastIndexOf("\n```"));
  }
}
