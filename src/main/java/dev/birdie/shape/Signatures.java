package dev.birdie.shape;

import dev.birdie.shape.Signature.Split;
import java.util.ArrayList;
import java.util.List;

/** Combines the types that each parameter may have into mutable lists of signatures. */
final class Signatures {
  private static final int MOST = 38;

  private Signatures() {}

  static List<Signature> whole(List<ParameterType> types) {
    List<Signature> signatures = new ArrayList<>();
    for (ParameterType type : types) {
      signatures.add(new Signature(List.of(type), Split.WHOLE));
    }
    return signatures;
  }

  /** The combinations that declared parameters can take. */
  static List<Signature> fitting(
      List<String> javaTypes, List<List<ParameterType>> options, Split split) {
    if (javaTypes.size() != options.size()) {
      return new ArrayList<>();
    }
    List<List<ParameterType>> fitting = new ArrayList<>();
    for (int i = 0; i < options.size(); i++) {
      List<ParameterType> types = new ArrayList<>();
      for (ParameterType type : options.get(i)) {
        if (type.fits(javaTypes.get(i))) {
          types.add(type);
        }
      }
      if (types.isEmpty()) {
        return new ArrayList<>();
      }
      fitting.add(types);
    }
    return likeliest(fitting, split);
  }

  /** The combinations that stray least from each parameter's first option. */
  static List<Signature> likeliest(List<List<ParameterType>> options, Split split) {
    List<Signature> signatures = new ArrayList<>();
    // Golfers mostly change every parameter in the same way, so those combinations lead.
    for (int rank = 0; rank < 3; rank++) {
      List<ParameterType> types = new ArrayList<>();
      for (List<ParameterType> option : options) {
        types.add(option.get(Math.min(rank, option.size() - 1)));
      }
      addNew(signatures, types, split);
    }
    for (int next = 0; next < signatures.size(); next++) {
      for (int i = 0; i < options.size() && signatures.size() < MOST; i++) {
        List<ParameterType> types = new ArrayList<>(signatures.get(next).types());
        int rank = options.get(i).indexOf(types.get(i)) + 1;
        if (rank < options.get(i).size()) {
          types.set(i, options.get(i).get(rank));
          addNew(signatures, types, split);
        }
      }
    }
    return signatures;
  }

  private static void addNew(List<Signature> signatures, List<ParameterType> types, Split split) {
    for (Signature known : signatures) {
      if (known.types().equals(types)) {
        return;
      }
    }
    signatures.add(new Signature(types, split));
  }
}
