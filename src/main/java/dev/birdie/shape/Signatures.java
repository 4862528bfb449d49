package dev.birdie.shape;

import static dev.birdie.shape.ParameterType.Decoding.LINES;
import static dev.birdie.shape.ParameterType.Decoding.LITERAL;
import static dev.birdie.shape.ParameterType.Decoding.SCALAR;
import static dev.birdie.shape.ParameterType.Decoding.TEXT;
import static dev.birdie.shape.ParameterType.Decoding.UNUSED;
import static dev.birdie.shape.ParameterType.Decoding.WORDS;
import static dev.birdie.shape.ParameterType.of;

import com.google.common.collect.Iterables;
import dev.birdie.shape.Signature.Split;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lists the ways in which a shape's input can fill a function's parameters. */
record Signatures(Shape shape) {
  private static final int MOST = 38;
  private static final int MOST_SCALARS = 8;

  /** One way to share out the input, with the types that each parameter may have. */
  private record Sharing(Split split, List<List<ParameterType>> options, List<Integer> picks) {
    Sharing(Split split, List<List<ParameterType>> options) {
      this(split, options, List.of());
    }
  }

  private static Sharing whole(List<ParameterType> types) {
    return new Sharing(Split.WHOLE, List.of(types));
  }

  /** For a function with this many parameters; the count matters only where words fill them. */
  private List<Sharing> sharings(int count) {
    if (shape.isNone()) {
      // Golfers write v-> for ()->, so one unused parameter is allowed.
      return List.of(
          new Sharing(Split.WHOLE, List.of()),
          whole(Parameters.all(of(UNUSED, "Void"), of(TEXT, "String"))));
    }
    if (shape.isText()) {
      var each = Collections.nCopies(Math.max(2, count), Parameters.forText(true));
      return List.of(
          whole(each.get(0)),
          new Sharing(Split.WORD_EACH, each),
          new Sharing(Split.LINE_EACH, each));
    }
    if (shape.gridChars().isPresent()) {
      return List.of(whole(Parameters.forGrid()));
    }
    Parameters parameters = new Parameters(shape);
    List<Sharing> sharings = new ArrayList<>();
    List<Part> parts = shape.parts();
    Field only = shape.only().orElse(null);
    if (only != null && only.extent() < 2) {
      sharings.add(whole(parameters.forLine(only)));
      if (shape.listRange().isPresent()
          && only.sizes().get(0).toString().equals("" + count)
          && count > 0) {
        List<ParameterType> scalars =
            of(
                SCALAR,
                String.join(" ", Parameters.numbers(shape.listRange().get(), false)) + " String");
        sharings.add(new Sharing(Split.WORD_EACH, Collections.nCopies(count, scalars)));
      }
      return sharings;
    }
    List<List<ParameterType>> options = new ArrayList<>();
    for (Part part : parts) {
      options.add(
          shape.notation() == Notation.ARGUMENTS
              ? parameters.forLine((Field) part)
              : parameters.forLiteral(part));
    }
    boolean isPlain = shape.notation() == Notation.LINES;
    sharings.add(new Sharing(isPlain ? Split.FIELDS : Split.LINE_EACH, options));
    List<Part> kept = isPlain ? Parameters.kept(parts) : parts;
    if (kept.size() < parts.size()) {
      List<Integer> picks =
          kept.stream().map(part -> Iterables.indexOf(parts, each -> each == part)).toList();
      sharings.add(0, new Sharing(Split.FIELDS, picks.stream().map(options::get).toList(), picks));
    }
    if (isPlain || shape.notation() == Notation.ARGUMENTS && parts.size() > 1) {
      sharings.add(whole(Parameters.all(of(TEXT, "String"), of(LINES, "String[]"))));
    }
    return sharings;
  }

  List<Signature> likeliest() {
    if (shape.isText()) {
      return forText();
    }
    Field only = shape.only().orElse(null);
    long count =
        only == null || only.sizes().isEmpty()
            ? 0
            : Tokens.toLong(only.sizes().get(0).toString()).orElse(0);
    List<Signature> signatures = new ArrayList<>();
    List<Sharing> sharings = sharings(count <= MOST_SCALARS ? (int) count : 0);
    for (Sharing sharing : sharings) {
      if (sharing.split == Split.WORD_EACH) {
        List<Signature> scalars = new ArrayList<>();
        for (ParameterType type : sharing.options.get(0)) {
          scalars.add(new Signature(Collections.nCopies((int) count, type), Split.WORD_EACH));
        }
        signatures.addAll(count == 1 ? 0 : 1, scalars);
      } else {
        signatures.addAll(
            combine(sharing, sharing.options, false, sharings.size() > 2 ? MOST / 2 : MOST));
      }
    }
    return signatures;
  }

  private static List<Signature> forText() {
    List<Signature> signatures = new ArrayList<>();
    for (ParameterType type : Parameters.forText(false)) {
      signatures.add(new Signature(List.of(type), Split.WHOLE));
    }
    // Only the Java types matter here, since each is then fitted as if it had been declared.
    for (String names :
        ("int int,int int int,int int int int,long long,double double,BigInteger BigInteger,"
                + "String String,long long long,double double double,String int,int String,"
                + "String char,int int[],int[] int,int[] int[],String String String")
            .split(",")) {
      signatures.add(new Signature(of(SCALAR, names), Split.WORD_EACH));
    }
    return signatures;
  }

  List<Signature> fitting(List<String> javaTypes) {
    List<Signature> signatures = new ArrayList<>();
    for (Sharing sharing : sharings(javaTypes.size())) {
      signatures.addAll(fitting(sharing, sharing.options, javaTypes, false));
    }
    int last = javaTypes.size() - 1;
    if (last >= 0 && javaTypes.get(last).endsWith("...")) {
      for (Sharing sharing : spreadings(last)) {
        signatures.addAll(fitting(sharing, sharing.options, javaTypes, true));
      }
    }
    return signatures;
  }

  /** The ways to give the first values a parameter each, and all the rest to one more. */
  private List<Sharing> spreadings(int first) {
    List<Sharing> spreadings = new ArrayList<>();
    Field only = shape.only().orElse(null);
    if (first > 0 && (shape.isText() || shape.listRange().isPresent())) {
      String scalars =
          String.join(" ", Parameters.numbers(shape.listRange().orElse(Range.INTS), false));
      List<List<ParameterType>> options =
          new ArrayList<>(Collections.nCopies(first, of(SCALAR, scalars)));
      options.add(of(WORDS, scalars.replace(" ", "[] ") + "[]"));
      if (only == null || only.asGenerated().sizes().get(0).least().value(Map.of()) >= first) {
        spreadings.add(new Sharing(Split.WORD_EACH, options));
      }
      return spreadings;
    }
    for (Sharing sharing : shape.isText() ? List.<Sharing>of() : sharings(0)) {
      int size = sharing.options.size();
      if (sharing.split != Split.WHOLE && sharing.picks.isEmpty() && size > first + 1) {
        List<List<ParameterType>> options = new ArrayList<>(sharing.options.subList(0, first));
        List<ParameterType> arrays = new ArrayList<>();
        for (ParameterType type : sharing.options.get(first)) {
          if ((type.decoding() == SCALAR || type.decoding() == LITERAL)
              && sharing.options.subList(first, size).stream()
                  .allMatch(each -> each.contains(type))) {
            arrays.add(
                new ParameterType(
                    type.javaName() + "[]", type.decoding() == SCALAR ? WORDS : LITERAL));
          }
        }
        options.add(arrays);
        spreadings.add(new Sharing(sharing.split, options));
      }
    }
    return spreadings;
  }

  private List<Signature> fitting(
      Sharing sharing, List<List<ParameterType>> options, List<String> javaTypes, boolean spreads) {
    if (javaTypes.size() != options.size()) {
      return List.of();
    }
    List<List<ParameterType>> fitting = new ArrayList<>();
    for (int i = 0; i < options.size(); i++) {
      Set<ParameterType> types = new LinkedHashSet<>();
      for (ParameterType type : options.get(i)) {
        Optional<ParameterType> declared = type.as(javaTypes.get(i));
        if (declared.isPresent()) {
          types.add(declared.get());
        }
      }
      if (types.isEmpty()) {
        return List.of();
      }
      fitting.add(new ArrayList<>(types));
    }
    return combine(sharing, fitting, spreads, MOST);
  }

  /** The combinations that stray least from each parameter's first option. */
  private List<Signature> combine(
      Sharing sharing, List<List<ParameterType>> options, boolean spreads, int most) {
    List<List<ParameterType>> found = new ArrayList<>();
    // Golfers mostly change every parameter in the same way, so those combinations lead.
    for (int rank = 0; rank < 3; rank++) {
      List<ParameterType> types = new ArrayList<>();
      for (List<ParameterType> option : options) {
        types.add(option.get(Math.min(rank, option.size() - 1)));
      }
      addNew(found, types);
    }
    for (int next = 0; next < found.size(); next++) {
      for (int i = 0; i < options.size() && found.size() < most; i++) {
        List<ParameterType> types = new ArrayList<>(found.get(next));
        int rank = options.get(i).indexOf(types.get(i)) + 1;
        if (rank < options.get(i).size()) {
          types.set(i, options.get(i).get(rank));
          addNew(found, types);
        }
      }
    }
    String format = sharing.split == Split.FIELDS ? shape.toString() : "";
    List<Signature> signatures = new ArrayList<>();
    for (List<ParameterType> types : found) {
      signatures.add(new Signature(types, sharing.split, sharing.picks, format, spreads));
    }
    return signatures;
  }

  private static void addNew(List<List<ParameterType>> found, List<ParameterType> types) {
    if (!found.contains(types)) {
      found.add(types);
    }
  }
}
