package dev.birdie.strength;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.source.Lexer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutatorTest {
  private static List<String> mutants(String text) {
    return Mutator.of(text).stream().map(each -> Lexer.squeeze(each.applyTo(text))).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          a+b                          @ a-b
          a- -b                        @ a-b
          i<n                          @ i<=n
          i<n                          @ i+1<n
          N<M                          @ N<=M
          return !a;                   @ return a;
          x=0x10;                      @ x=17;
          x=010;                       @ x=7;
          new int[1_000]               @ new int[500]
          a*1L*b                       @ a*1*b
          a/2.0                        @ a/2
          a<1e-9                       @ a<0.0
          c-'a'                        @ c-'b'
          c==' '                       @ c==(char)31
          s.split("\\n+")              @ s.split("+")
          long a=0L,b=in.nextLong();   @ int a=0,b=in.nextInt();
          Math.abs(a)                  @ (a)
          Math.min(a,b)                @ Math.max(a,b)
          (a*b)%M                      @ (a*b)
          if(f(a)&&b)c();              @ if(false)c();
          {a[i]=f(1,2);b++;}           @ {;b++;}
          for(;;)if(a)break;else--b;   @ for(;;)if(a);else--b;
          f(()->{a++;});               @ f(()->{;});
          """)
  void makesTheMistakesThatPeopleMake(String text, String mutant) {
    assertThat(mutants(text)).contains(mutant);
  }

  @Test
  void leavesImportsTypesDeclarationsAndCommentsAlone() {
    assertThat(
            mutants(
                "import java.util.*; class A { Map<K,List<V[]>> m=new HashMap<>(); /* 1+2 */"
                    + " <T> void f(String[] a) { String[] b; var c=a; } }"))
        .containsExactly();
  }

  @Test
  void aMutantKeepsItsLineNumbers() {
    String text = "{\nif (a\n&& b)\nf(1,\n2);\n}";
    for (Mutation mutation : Mutator.of(text)) {
      assertThat(mutation.applyTo(text).lines().count()).isEqualTo(6);
    }
  }

  @Test
  void anyHeapOfTokensGivesMutationsThatLieInsideIt() {
    String[] tokens =
        "( ) [ ] { } < >> ; % - . if Math abs import long a A 1 09 1e999 0x 1L ' \" \"\\\" '\\''"
            .split(" ");
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(10, 0, tokens.length).forEach(at -> text.append(tokens[at]).append(' '));
      for (Mutation mutation : Mutator.of(text.toString())) {
        assertThat(List.of(0, mutation.start(), mutation.end(), text.length())).isInOrder();
      }
    }
  }
}
