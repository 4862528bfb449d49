package dev.birdie.worker.rewrite;

import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.source.Tightness;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Recording;
import dev.birdie.worker.protocol.Recording.Observation;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.syntax.Code;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The table of a whole entry from numbers to a number, a truth value or a character, however it
 * gets there.
 */
final class WholeTable {
  private static final List<String> NAMES = List.of("n", "m", "k", "j");
  private static final Map<String, Long> TRUTHS = Map.of("true", 1L, "false", 0L);

  private WholeTable() {}

  /** The parameter types that an entry in its place may have, its own first. */
  static List<List<String>> parameterLists(Code code, Target target) {
    return Stream.concat(
            Stream.of(code.parameterTypes()),
            target.signatures().stream().map(Signature::javaNames))
        .filter(types -> !types.isEmpty())
        .distinct()
        .toList();
  }

  /** An entry with this body that may take the place of the one there is. */
  static Optional<String> function(Code code, Target target, List<String> names, String body) {
    if (target.mayReform() && target.allows(Form.LAMBDA)) {
      return Optional.of(Routine.arrows(names) + body);
    }
    return Routine.of(code)
        .filter(routine -> target.form() != Form.PROGRAM && routine.types().size() == names.size())
        .map(
            routine ->
                routine.header(names, target) + (routine.isLambda() ? body : Routine.block(body)));
  }

  private static Optional<Long> valueOf(String answer, Recording.Sort sort) {
    return switch (sort) {
      case NUMBER ->
          Optional.of(answer).filter(text -> text.matches("0|-?[1-9]\\d{0,17}")).map(Long::valueOf);
      case TRUTH -> Optional.ofNullable(TRUTHS.get(answer));
      case CHARACTER ->
          Optional.of(answer).filter(text -> text.length() == 1).map(text -> (long) text.charAt(0));
    };
  }

  static Optional<Recording> of(Code code, Request.Explore request, Map<String, String> answers) {
    Target target = request.target();
    Signature signature =
        Stream.concat(Stream.of(request.call().signature()), target.signatures().stream())
            .filter(
                each -> String.join(" ", each.javaNames()).matches("(int|long)( int| long){0,3}"))
            .findFirst()
            .orElse(null);
    Recording.Sort sort =
        Stream.of(Recording.Sort.values())
            .filter(
                each ->
                    answers.values().stream().allMatch(answer -> valueOf(answer, each).isPresent()))
            .findFirst()
            .orElse(null);
    if (signature == null || sort == null) {
      return Optional.empty();
    }
    Set<Observation> rows = new LinkedHashSet<>();
    answers.forEach(
        (input, answer) -> {
          if (signature.accepts(input)) {
            List<Long> values =
                Stream.of(signature.arguments(input)).map(each -> Long.valueOf("" + each)).toList();
            rows.add(new Observation(values, List.of(valueOf(answer, sort).orElseThrow())));
          }
        });
    List<String> types = signature.javaNames();
    List<String> names = NAMES.subList(0, types.size());
    return function(code, target, names, Recording.HOLE)
        .filter(any -> rows.size() > 1)
        .map(
            text ->
                new Change(
                    "a formula for it all",
                    Odds.LEAP,
                    List.of(code.root().becomes(text)),
                    target.size(code.text()) - text.length() + Recording.HOLE.length(),
                    text,
                    Optional.of(types).filter(any -> target.mayReform())))
        .map(
            frame ->
                new Recording(
                    frame,
                    names,
                    types.stream().map("long"::equals).toList(),
                    sort,
                    Tightness.CONDITIONAL,
                    List.copyOf(rows)));
  }
}
