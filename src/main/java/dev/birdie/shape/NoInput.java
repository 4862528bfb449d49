package dev.birdie.shape;

import dev.birdie.shape.Signature.Split;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** The shape of a puzzle that only has an output. */
public record NoInput() implements Shape {
  @Override
  public Optional<String> problem(String input) {
    return input.isBlank() ? Optional.empty() : Optional.of("this puzzle has no input");
  }

  @Override
  public boolean generates() {
    return false;
  }

  @Override
  public String generate(SplittableRandom random, int index) {
    return "";
  }

  @Override
  public String mutate(String input, SplittableRandom random) {
    return input;
  }

  @Override
  public Iterable<String> shrink(String input) {
    return List.of();
  }

  @Override
  public List<Tier> tiers() {
    return List.of(new Tier("the only input", 1, number -> ""));
  }

  @Override
  public long inputCount() {
    return 1;
  }

  /** Golfers write {@code v->} for {@code ()->}, so one unused parameter is allowed. */
  @Override
  public List<Signature> signatures() {
    return List.of(
        new Signature(List.of(), Split.WHOLE),
        new Signature(List.of(ParameterType.UNUSED), Split.WHOLE),
        new Signature(List.of(ParameterType.STRING), Split.WHOLE));
  }

  @Override
  public List<Signature> signaturesFor(List<String> javaTypes) {
    List<List<ParameterType>> options =
        javaTypes.isEmpty()
            ? List.of()
            : List.of(List.of(ParameterType.UNUSED, ParameterType.STRING));
    return Signatures.fitting(javaTypes, options, Split.WHOLE);
  }
}
