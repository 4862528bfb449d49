package dev.birdie.cli.golf;

import dev.birdie.cli.context.Context;
import dev.birdie.convention.Delivery;
import dev.birdie.course.settings.Declarations;
import dev.birdie.judge.Entry;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What an entry can declare on the command line, over what is stored beside its file. */
final class EntryOptions {
  static final String FILE_HELP = "The entry's source file, or - for stdin.";

  @Option(
      names = "--chars",
      paramLabel = "XY",
      description = "The characters that the entry takes in place of the puzzle's.")
  private @Nullable String chars;

  @Option(names = "--release", paramLabel = "N", description = "Compile as this Java version.")
  private @Nullable Integer release;

  @Option(
      names = "--input",
      paramLabel = "WAY",
      description = "How the entry takes its input: ${COMPLETION-CANDIDATES}. Default: worked out.")
  private @Nullable Delivery input;

  @Option(
      names = "--final-newline",
      negatable = true,
      description = "Whether the input keeps its final newline. Default: worked out.")
  private @Nullable Boolean finalNewline;

  Entry read(Path file, Context context) throws IOException {
    if (file.toString().equals("-")) {
      return new Entry(EntryText.read(context.terminal().in(), "The entry on stdin"), declared());
    }
    Entry stored = Entry.read(file);
    return new Entry(stored.text(), declared().or(stored.declarations()));
  }

  Declarations declared() {
    return new Declarations(
        Optional.ofNullable(chars),
        release == null ? OptionalInt.empty() : OptionalInt.of(release),
        Optional.ofNullable(input),
        Optional.ofNullable(finalNewline),
        OptionalInt.empty());
  }

  /** These options as they would be typed. */
  List<String> words() {
    List<String> words = new ArrayList<>();
    if (chars != null) {
      words.add("--chars=" + chars);
    }
    if (release != null) {
      words.add("--release=" + release);
    }
    if (input != null) {
      words.add("--input=" + input);
    }
    if (finalNewline != null) {
      words.add(finalNewline ? "--final-newline" : "--no-final-newline");
    }
    return words;
  }
}
