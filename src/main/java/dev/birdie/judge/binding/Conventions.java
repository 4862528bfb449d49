package dev.birdie.judge.binding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.convention.Alphabet;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.convention.Extraction;
import dev.birdie.convention.Newline;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Routes;
import dev.birdie.course.settings.Settings;
import dev.birdie.course.settings.Settings.FinalNewline;
import dev.birdie.shape.ParameterType;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Inspection;
import dev.birdie.worker.protocol.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the conventions that a puzzle allows and an entry could be using, likeliest first. */
public final class Conventions {
  private final Settings settings;
  private final Routes routes;
  private final Declarations declared;
  private final Optional<Alphabet> alphabet;

  /** Throws if the entry declares what the puzzle does not allow; a reference may not be bound. */
  public Conventions(Settings settings, boolean isBound, Declarations declared) {
    this.settings = settings;
    this.declared = declared;
    routes = isBound ? settings.routes().declaring(declared.input()) : Routes.ALL;
    Set<Delivery> deliveries = routes.inputs();
    alphabet = declared.chars().map(chars -> Alphabet.of(replaceableChars(settings), chars));
    if (declared.input().isPresent() && !deliveries.contains(declared.input().get())) {
      throw new UsageException(
          "This puzzle does not give its input %s. Use one of %s."
              .formatted(declared.input().get().phrase(), deliveries));
    }
    if (!isAllowed(Newline.KEPT) && !isAllowed(Newline.DROPPED)) {
      throw new UsageException(
          "This puzzle says final-newline = \""
              + settings.finalNewline()
              + "\". Leave the choice to it.");
    }
  }

  public Routes routes() {
    return routes;
  }

  /** The {@code sample} case, if there is one, rules out parameter types that cannot hold it. */
  public List<Convention> of(EntryPoint point, Inspection code, Optional<TestCase> sample) {
    List<Convention> conventions = new ArrayList<>();
    if (point.form() == Form.PROGRAM) {
      List<Delivery> allowed =
          Stream.of(Delivery.values())
              .filter(each -> each.suits(settings.shape()) && isAllowed(each))
              .toList();
      List<Delivery> possible = allowed.stream().filter(each -> each.suits(code)).toList();
      for (Delivery delivery : possible.isEmpty() ? allowed.stream().limit(1).toList() : possible) {
        add(Call.printing(point), delivery, conventions);
      }
      return conventions;
    }
    if (isAllowed(Delivery.PARAMETERS)) {
      for (Signature signature : Orders.fitting(settings, point.parameterTypes())) {
        if (sample.isEmpty() || suits(signature, asGiven(sample.get()))) {
          calls(point, signature).forEach(call -> add(call, Delivery.PARAMETERS, conventions));
        }
      }
    }
    for (Delivery delivery : Delivery.WITHOUT_PARAMETERS) {
      if (point.parameterTypes().isEmpty() && isAllowed(delivery) && delivery.suits(code)) {
        calls(point, Call.NO_PARAMETERS).forEach(call -> add(call, delivery, conventions));
      }
    }
    return conventions;
  }

  private boolean suits(Signature signature, String input) {
    return signature.accepts(input) && !(settings.shape().isText() && signature.garbles(input));
  }

  private static String replaceableChars(Settings settings) {
    if (settings.ownChars() && settings.shape().gridChars().isPresent()) {
      return settings.shape().gridChars().get();
    }
    throw new UsageException(
        "This puzzle does not let an entry choose its characters. Leave out --chars.");
  }

  private String asGiven(TestCase testCase) {
    byte[] input = testCase.input();
    return new String(alphabet.map(own -> own.translate(input)).orElse(input), UTF_8);
  }

  private boolean isAllowed(Delivery delivery) {
    return routes.inputs().contains(delivery) && declared.input().orElse(delivery) == delivery;
  }

  private boolean isAllowed(Newline newline) {
    boolean kept = newline == Newline.KEPT;
    return newline == Newline.IRRELEVANT
        || (settings.finalNewline() != (kept ? FinalNewline.NEVER : FinalNewline.ALWAYS)
            && declared.finalNewline().orElse(kept) == kept);
  }

  private List<Call> calls(EntryPoint point, Signature signature) {
    List<Integer> places = new ArrayList<>();
    if (point.returnsValue()) {
      places.add(Call.RETURNED);
    }
    places.add(Call.PRINTED);
    for (int i = 0; i < signature.types().size(); i++) {
      if (signature.types().get(i).isMutable()) {
        places.add(i);
      }
    }
    List<Call> calls = new ArrayList<>();
    for (int place : places) {
      for (Layout layout :
          place == Call.PRINTED ? List.of(Layout.WORDS) : settings.comparison().layouts()) {
        calls.add(new Call(point, signature, place, layout));
      }
    }
    return calls;
  }

  private void add(Call call, Delivery delivery, List<Convention> conventions) {
    boolean unseen =
        settings.shape().isNone()
            || (delivery == Delivery.PARAMETERS && !seesWholeText(call.signature()));
    for (Extraction extraction :
        call.answerAt() == Call.PRINTED
            ? settings.comparison().extractions()
            : List.of(Extraction.WHOLE)) {
      for (Newline newline : unseen ? List.of(Newline.IRRELEVANT) : delivery.newlines()) {
        if (isAllowed(newline)) {
          conventions.add(new Convention(call, delivery, newline, alphabet, extraction));
        }
      }
    }
  }

  private static boolean seesWholeText(Signature signature) {
    return signature.split() == Signature.Split.WHOLE
        && signature.types().stream().anyMatch(ParameterType::holdsText);
  }
}
