package dev.birdie.source;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class LexerTest {
  @Test
  void squeezingKeepsOnlyTheSpacesThatPartTokens() {
    assertThat(Lexer.squeeze("return a + ++ b - - c / /* x */ d ; // y"))
        .isEqualTo("return a+ ++b- -c/d;");
    assertThat(Lexer.squeeze("int/**/x = i ++ + 0xE + 1e+2 ;")).isEqualTo("int x=i+++0xE+1e+2;");
  }

  @Test
  void literalsKeepTheirSpacesAndSlashes() {
    String block = "\"\"\"\n  a \\\"\"\" // b\n\"\"\"";
    assertThat(Lexer.squeeze("f( \"a // \\\" b\" , ' ' , '\\'' , " + block + " )"))
        .isEqualTo("f(\"a // \\\" b\",' ','\\''," + block + ")");
  }

  @Test
  void unicodeEscapesCountAsWhatTheySpell() {
    assertThat(Lexer.squeeze("a // b \\" + "u000a + \\" + "u0022 x \" ; // \\\\u000a c"))
        .isEqualTo("a+\\" + "u0022 x \";");
  }

  @Property(tries = 300, seed = "1")
  void squeezingChangesNoToken(@ForAll("tokens") List<String> tokens) {
    String squeezed = Lexer.squeeze(String.join(" ", tokens));
    assertThat(Lexer.tokens(squeezed).stream().map(Token::text).toList()).isEqualTo(tokens);
  }

  @Provide
  Arbitrary<List<String>> tokens() {
    return Arbitraries.of(
            "a é 𝑥 1 1. .5 0xE 1e1 + ++ - -- -> > >> >= = / * : :: & 'c' \"s\" (".split(" "))
        .list()
        .ofMaxSize(12);
  }
}
