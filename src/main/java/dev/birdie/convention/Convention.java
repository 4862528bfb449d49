package dev.birdie.convention;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.birdie.judge.TestCase;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Feed;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How an entry takes its input and gives its answer. */
public record Convention(
    Call call, Delivery delivery, Newline newline, Optional<Alphabet> alphabet) {
  private static final String FILE_NAME = "input.txt";
  private static final byte[] NOTHING = {};

  /** What becomes of the input's final newline. */
  public enum Newline {
    KEPT,
    DROPPED,
    /** The entry could not tell. */
    IRRELEVANT
  }

  public Form form() {
    return call.entryPoint().form();
  }

  public Feed feed(byte[] input) {
    byte[] given = prepare(input);
    // A function with no parameters is still called once.
    List<String> none = form() == Form.PROGRAM ? List.of() : List.of("");
    return switch (delivery) {
      case PARAMETERS, ARGUMENT, CASES_AS_ARGUMENTS -> Feed.ofArguments(List.of(text(given)));
      case ARGUMENT_PER_LINE -> Feed.ofArguments(text(given).lines().toList());
      case ARGUMENT_PER_WORD ->
          Feed.ofArguments(
              Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(text(given)));
      case STDIN -> new Feed(given, none, Map.of(), null);
      case FIXED_PATH -> new Feed(NOTHING, none, Map.of(), given);
      case FILE_ARGUMENT -> new Feed(NOTHING, List.of(FILE_NAME), Map.of(FILE_NAME, given), null);
      case FILE_ON_STDIN ->
          new Feed((FILE_NAME + "\n").getBytes(UTF_8), none, Map.of(FILE_NAME, given), null);
    };
  }

  public Feed feed(TestCase testCase) {
    Feed feed = feed(testCase.input());
    return testCase.isSecret() ? feed.secret() : feed;
  }

  /** Several cases in one run: the arguments of a program, or the calls of a function. */
  public Feed feed(List<TestCase> cases) {
    Feed feed = Feed.ofArguments(cases.stream().map(each -> text(prepare(each.input()))).toList());
    return cases.stream().anyMatch(TestCase::isSecret) ? feed.secret() : feed;
  }

  private byte[] prepare(byte[] input) {
    byte[] given = alphabet.isPresent() ? alphabet.get().translate(input) : input;
    boolean drop =
        newline == Newline.DROPPED && given.length > 0 && given[given.length - 1] == '\n';
    return drop ? Arrays.copyOf(given, given.length - 1) : given;
  }

  private static String text(byte[] bytes) {
    return new String(bytes, UTF_8);
  }
}
