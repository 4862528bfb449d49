package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PassesTest extends WithOwnPrograms {
  /** Has a number encoded as a word with no digits, and that word decoded. */
  private static final String CHECKER =
      """
      import os, sys
      mode, given = open(sys.argv[1]).read().split()
      kept = sys.argv[3] + 'number'
      SPEAK
      said = input()
      if mode == 'encode':
          open(kept, 'w').write(given)
          open(sys.argv[3] + 'nextpass.in', 'w').write('decode ' + said + '\\n')
          exit(42 if said.isalpha() else 43)
      exit(42 if said == open(kept).read() else 43)
      """;

  private static final String UNARY =
      "if(in.next().equals(\"encode\"))out.println(\"x\".repeat(in.nextInt()));else out.println(in.next().length());";

  @BeforeEach
  void writePuzzle() {
    own("puzzle.toml", CONTEST + "generated-cases = 0\npasses = 2");
    store("official/1", "encode 3", "");
    store("official/2", "encode 5", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"Checker.py| pass", "Interactor.py| print(mode, given, flush=True)"})
  void eachPassMustBeAccepted(String file, String speak) {
    own(file, CHECKER.replace("SPEAK", speak));
    expect(Verdict.PASS, UNARY);
    expect(Verdict.WRONG_ANSWER, "in.next();out.println(in.next());");
    expect(Verdict.RUNTIME_ERROR, "in.next();out.println(\"x\".repeat(in.nextInt()));");
    Scorecard card = expect(Verdict.WRONG_ANSWER, UNARY.replace("length()", "length()+1"));
    assertThat(card.failedCase().orElseThrow().transcript())
        .hasValue("< encode 3\n> xxx\n---\n< decode xxx\n> 4\n");
  }

  @ParameterizedTest
  @EnumSource
  void anEntryCarriesNothingFromPassToPass(DoublingPuzzle.Lane lane) {
    own("Checker.py", CHECKER.replace("SPEAK", ""));
    String keeps =
        "if(in.next().equals(\"encode\")){kept=in.nextInt();Files.writeString(Path.of(\"n\"),\"\"+kept);out.println(\"x\");}else ";
    expect(Verdict.WRONG_ANSWER, lane.ticket + keeps + "out.println(kept);");
    expect(
        Verdict.RUNTIME_ERROR,
        lane.ticket + keeps + "out.println(Files.readString(Path.of(\"n\")));");
  }

  @Test
  void aPassThatThePuzzleDoesNotAllowIsNeverLeftOut() {
    own("puzzle.toml", CONTEST + "generated-cases = 0");
    own("Checker.py", CHECKER.replace("SPEAK", ""));
    assertThat(faultOn(UNARY)).contains("more passes");
  }

  @Test
  void passesNeedAProgramToAskForThem() {
    assertThat(faultOn(UNARY)).contains("sets passes");
  }
}
