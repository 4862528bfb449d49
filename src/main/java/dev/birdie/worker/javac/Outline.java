package dev.birdie.worker.javac;

import dev.birdie.source.CompileMessage;
import java.util.List;

/** What javac's parser makes of an entry. */
public sealed interface Outline {
  /** A whole source file: classes, or a compact source file. */
  record File() implements Outline {}

  /** Methods and fields that need a class around them. */
  record Members(int importsEnd, boolean hasMain) implements Outline {}

  /**
   * A lambda or a method reference, which needs a type.
   *
   * @param stages the parameters of each curried stage as their declared types, empty where there
   *     is none; a method reference has no stages
   * @param results what it can give, likeliest first
   */
  record Lambda(int importsEnd, int start, int end, List<List<String>> stages, List<Yield> results)
      implements Outline {
    /** The same, in a text where its body has so many more characters. */
    public Lambda longerBy(int more) {
      return new Lambda(importsEnd, start, end + more, stages, results);
    }
  }

  /** Text that is no entry. */
  record Invalid(List<CompileMessage> errors) implements Outline {}

  /** Whether a lambda gives a value. */
  enum Yield {
    VALUE,
    VOID
  }
}
