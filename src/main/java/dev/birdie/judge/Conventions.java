package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.convention.Alphabet;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Convention.Newline;
import dev.birdie.convention.Delivery;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Settings;
import dev.birdie.course.settings.Settings.FinalNewline;
import dev.birdie.shape.NoInput;
import dev.birdie.shape.ParameterType;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.source.UsageException;
import dev.birdie.worker.guard.Inspection;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lists the conventions that a puzzle allows and an entry could be using, likeliest first. */
final class Conventions {
  private final Settings settings;
  private final Set<Delivery> deliveries;
  private final Declarations declared;
  private final Optional<Alphabet> alphabet;

  /** Throws if the entry declares what the puzzle does not allow. */
  Conventions(Settings settings, Set<Delivery> deliveries, Declarations declared) {
    this.settings = settings;
    this.deliveries = deliveries;
    this.declared = declared;
    alphabet = declared.chars().map(chars -> Alphabet.of(settings, chars));
    if (declared.input().isPresent() && !deliveries.contains(declared.input().get())) {
      throw new UsageException(
          "This puzzle does not give its input "
              + declared.input().get().phrase()
              + ". Use one of "
              + deliveries
              + ".");
    }
    if (newlines(Newline.KEPT, Newline.DROPPED).isEmpty()) {
      throw new UsageException(
          "This puzzle says final-newline = \""
              + settings.finalNewline()
              + "\". Leave the choice to it.");
    }
  }

  /** The {@code sample} input, if there is one, rules out parameter types that cannot hold it. */
  List<Convention> of(EntryPoint point, Inspection inspection, Optional<TestCase> sample) {
    List<Convention> conventions = new ArrayList<>();
    if (point.form() == Form.PROGRAM) {
      List<Delivery> allowed =
          Delivery.forPrograms(settings.shape()).stream().filter(this::isAllowed).toList();
      List<Delivery> possible = allowed.stream().filter(d -> isPossible(d, inspection)).toList();
      for (Delivery delivery : possible.isEmpty() ? allowed.stream().limit(1).toList() : possible) {
        add(Call.printing(point), delivery, conventions);
      }
      return conventions;
    }
    if (isAllowed(Delivery.PARAMETERS)) {
      for (Signature signature : settings.shape().signaturesFor(point.parameterTypes())) {
        if (sample.isEmpty() || signature.accepts(asGiven(sample.get()))) {
          calls(point, signature).forEach(call -> add(call, Delivery.PARAMETERS, conventions));
        }
      }
    }
    if (point.parameterTypes().isEmpty()) {
      for (Delivery delivery : List.of(Delivery.STDIN, Delivery.FIXED_PATH)) {
        if (isAllowed(delivery) && isPossible(delivery, inspection)) {
          calls(point, Call.NO_PARAMETERS).forEach(call -> add(call, delivery, conventions));
        }
      }
    }
    return conventions;
  }

  private String asGiven(TestCase testCase) {
    byte[] input = testCase.input();
    return new String(alphabet.map(own -> own.translate(input)).orElse(input), UTF_8);
  }

  private boolean isAllowed(Delivery delivery) {
    return deliveries.contains(delivery) && declared.input().orElse(delivery) == delivery;
  }

  private static boolean isPossible(Delivery delivery, Inspection inspection) {
    return switch (delivery) {
      case STDIN -> inspection.readsStdin();
      case FIXED_PATH, FILE_ARGUMENT -> inspection.opensFiles();
      case FILE_ON_STDIN -> inspection.readsStdin() && inspection.opensFiles();
      default -> true;
    };
  }

  private static List<Call> calls(EntryPoint point, Signature signature) {
    List<Integer> places = new ArrayList<>();
    if (point.returnsValue()) {
      places.add(Call.RETURNED);
    }
    places.add(Call.PRINTED);
    for (int i = 0; i < signature.types().size(); i++) {
      String type = signature.types().get(i).javaName();
      if (type.endsWith("[]") || type.contains("List<")) {
        places.add(i);
      }
    }
    List<Call> calls = new ArrayList<>();
    for (int place : places) {
      for (Layout layout : place == Call.PRINTED ? new Layout[] {Layout.WORDS} : Layout.values()) {
        calls.add(new Call(point, signature, place, layout));
      }
    }
    return calls;
  }

  private void add(Call call, Delivery delivery, List<Convention> conventions) {
    for (Newline newline : newlines(call, delivery)) {
      conventions.add(new Convention(call, delivery, newline, alphabet));
    }
  }

  private List<Newline> newlines(Call call, Delivery delivery) {
    if (settings.shape() instanceof NoInput) {
      return List.of(Newline.IRRELEVANT);
    }
    return switch (delivery) {
      case ARGUMENT_PER_LINE, ARGUMENT_PER_WORD -> List.of(Newline.IRRELEVANT);
      case PARAMETERS ->
          seesWholeText(call.signature())
              ? newlines(Newline.DROPPED, Newline.KEPT)
              : List.of(Newline.IRRELEVANT);
      case ARGUMENT, CASES_AS_ARGUMENTS -> newlines(Newline.DROPPED, Newline.KEPT);
      default -> newlines(Newline.KEPT, Newline.DROPPED);
    };
  }

  private List<Newline> newlines(Newline likelier, Newline other) {
    List<Newline> allowed = new ArrayList<>();
    for (Newline newline : List.of(likelier, other)) {
      boolean kept = newline == Newline.KEPT;
      FinalNewline forbidding = kept ? FinalNewline.NEVER : FinalNewline.ALWAYS;
      if (settings.finalNewline() != forbidding && declared.finalNewline().orElse(kept) == kept) {
        allowed.add(newline);
      }
    }
    return allowed;
  }

  private static boolean seesWholeText(Signature signature) {
    return signature.split() == Signature.Split.WHOLE
        && signature.types().stream()
            .anyMatch(type -> type == ParameterType.STRING || type == ParameterType.CHAR_ARRAY);
  }
}
