package dev.birdie.convention;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.birdie.shape.Shape;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Inspection;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The routes by which an input can reach an entry, in the order that they are tried. */
public enum Delivery {
  PARAMETERS("as parameters", Newline.DROPPED) {
    @Override
    public boolean suits(Shape shape) {
      return false;
    }
  },
  STDIN("on stdin", Newline.KEPT) {
    @Override
    Feed feed(byte[] input) {
      return Feed.ofStdin(input);
    }

    @Override
    public boolean suits(Shape shape) {
      return true;
    }

    @Override
    public boolean suits(Inspection code) {
      return code.readsStdin();
    }
  },
  ARGUMENT("as one argument", Newline.DROPPED),
  ARGUMENT_PER_LINE("as one argument per line", Newline.IRRELEVANT) {
    @Override
    Feed feed(byte[] input) {
      return Feed.ofArguments(new String(input, UTF_8).lines().toList());
    }

    @Override
    public boolean suits(Shape shape) {
      return super.suits(shape) && shape.listRange().isEmpty();
    }
  },
  ARGUMENT_PER_WORD("as one argument per word", Newline.IRRELEVANT) {
    @Override
    Feed feed(byte[] input) {
      Splitter words = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
      return Feed.ofArguments(words.splitToList(new String(input, UTF_8)));
    }

    @Override
    public boolean suits(Shape shape) {
      return super.suits(shape) && shape.gridChars().isEmpty();
    }
  },
  FIXED_PATH("in a file at the entry's own path", Newline.KEPT) {
    @Override
    Feed feed(byte[] input) {
      return new Feed(new byte[0], List.of(), Map.of(), input);
    }

    @Override
    public boolean suits(Inspection code) {
      return code.opensFiles();
    }
  },
  FILE_ARGUMENT("in a file named by the argument", Newline.KEPT) {
    @Override
    Feed feed(byte[] input) {
      return new Feed(new byte[0], List.of(FILE_NAME), Map.of(FILE_NAME, input), null);
    }

    @Override
    public boolean suits(Inspection code) {
      return code.readsArguments() && code.opensFiles();
    }
  },
  FILE_ON_STDIN("in a file named on stdin", Newline.KEPT) {
    @Override
    Feed feed(byte[] input) {
      return new Feed(
          (FILE_NAME + "\n").getBytes(UTF_8), List.of(), Map.of(FILE_NAME, input), null);
    }

    @Override
    public boolean suits(Inspection code) {
      return code.readsStdin() && code.opensFiles();
    }
  },
  CASES_AS_ARGUMENTS("as the arguments of one run, a case each", Newline.DROPPED);

  /** Those that a function with no parameters may use. */
  public static final List<Delivery> WITHOUT_PARAMETERS = List.of(STDIN, FIXED_PATH);

  private static final String FILE_NAME = "input.txt";

  private final String phrase;
  private final Newline likeliest;

  Delivery(String phrase, Newline likeliest) {
    this.phrase = phrase;
    this.likeliest = likeliest;
  }

  /** What a run is given for one input: by default, one argument. */
  Feed feed(byte[] input) {
    return Feed.ofArguments(List.of(new String(input, UTF_8)));
  }

  /** Whether a program may get inputs of this shape by this route. */
  public boolean suits(Shape shape) {
    return !shape.isNone();
  }

  /** Whether this code could be taking its input by this route. */
  public boolean suits(Inspection code) {
    return code.readsArguments();
  }

  /** What to do with the final newline, likeliest first. */
  public List<Newline> newlines() {
    return likeliest == Newline.IRRELEVANT
        ? List.of(likeliest)
        : List.of(likeliest, likeliest == Newline.KEPT ? Newline.DROPPED : Newline.KEPT);
  }

  /** Completes the sentence "The input is given …". */
  public String phrase() {
    return phrase;
  }

  /** The name in JSON, TOML and flags. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
