package dev.birdie.shape;

import static dev.birdie.shape.ParameterType.BIG_INTEGER;
import static dev.birdie.shape.ParameterType.CHAR;
import static dev.birdie.shape.ParameterType.DOUBLE;
import static dev.birdie.shape.ParameterType.INT;
import static dev.birdie.shape.ParameterType.INT_ARRAY;
import static dev.birdie.shape.ParameterType.LONG;
import static dev.birdie.shape.ParameterType.STRING;

import dev.birdie.shape.Signature.Split;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Any text at all: only the puzzle's own programs can generate or validate it. */
public record Text() implements Shape {
  @Override
  public Optional<String> problem(String input) {
    return Optional.empty();
  }

  @Override
  public boolean generates() {
    return false;
  }

  @Override
  public String generate(SplittableRandom random, int index) {
    throw new UnsupportedOperationException("The text shape generates no inputs");
  }

  @Override
  public String mutate(String input, SplittableRandom random) {
    return new TextEdits(input).mutate(new Dice(random));
  }

  @Override
  public Iterable<String> shrink(String input) {
    return new TextEdits(input).shrink();
  }

  @Override
  public List<Tier> tiers() {
    return List.of();
  }

  @Override
  public long inputCount() {
    return Long.MAX_VALUE;
  }

  @Override
  public List<Signature> signatures() {
    List<Signature> signatures = Signatures.whole(ParameterType.FOR_UNTYPED_TEXT);
    for (int count = 2; count <= 4; count++) {
      signatures.add(new Signature(Collections.nCopies(count, INT), Split.WORD_EACH));
    }
    for (ParameterType type : List.of(LONG, DOUBLE, BIG_INTEGER, STRING)) {
      signatures.add(new Signature(List.of(type, type), Split.WORD_EACH));
    }
    for (ParameterType type : List.of(LONG, DOUBLE)) {
      signatures.add(new Signature(List.of(type, type, type), Split.WORD_EACH));
    }
    signatures.add(new Signature(List.of(STRING, INT), Split.WORD_EACH));
    signatures.add(new Signature(List.of(INT, STRING), Split.WORD_EACH));
    for (List<ParameterType> lines :
        List.of(
            List.of(STRING, STRING),
            List.of(STRING, INT),
            List.of(INT, STRING),
            List.of(STRING, CHAR),
            List.of(INT, INT_ARRAY),
            List.of(INT_ARRAY, INT),
            List.of(INT_ARRAY, INT_ARRAY),
            List.of(STRING, STRING, STRING))) {
      signatures.add(new Signature(lines, Split.LINE_EACH));
    }
    return signatures;
  }

  @Override
  public List<Signature> signaturesFor(List<String> javaTypes) {
    if (javaTypes.isEmpty()) {
      return List.of();
    }
    var options = Collections.nCopies(javaTypes.size(), ParameterType.forText());
    if (javaTypes.size() == 1) {
      return Signatures.fitting(javaTypes, options, Split.WHOLE);
    }
    List<Signature> signatures = Signatures.fitting(javaTypes, options, Split.WORD_EACH);
    signatures.addAll(Signatures.fitting(javaTypes, options, Split.LINE_EACH));
    return signatures;
  }
}
