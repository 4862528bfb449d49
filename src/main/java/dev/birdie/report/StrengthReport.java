package dev.birdie.report;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.birdie.course.TestCase;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.CompileMessage.Position;
import dev.birdie.source.JavaFiles;
import dev.birdie.strength.Mutant;
import dev.birdie.strength.MutantFate;
import dev.birdie.strength.Mutation;
import dev.birdie.strength.Strength;
import dev.birdie.strength.Strength.Mutated;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What {@code strength} found, as text and JSON. */
public record StrengthReport(Strength strength, long seed) {
  private static final int USUAL_ROWS = 15;
  private static final int USUAL_FINDS = 5;
  private static final int CHANGE_CHARS = 24;
  private static final int CONTEXT_CHARS = 18;

  /** Unless it is {@code whole}, long lists are cut short. */
  public String text(boolean whole, Style style) {
    StringBuilder out =
        new StringBuilder(
            strength.finds().isEmpty()
                ? style.good(strength.obstacle().isEmpty() ? "no gap found" : "not hunted")
                : style.bad("gaps found"));
    out.append(
        "  the stored cases catch %d of %s, seed %d\n\n"
            .formatted(strength.count(MutantFate.CAUGHT), Amounts.count(tested(), "mutant"), seed));
    out.append(totals());
    int rows = whole ? Integer.MAX_VALUE : USUAL_ROWS;
    out.append(list(MutantFate.MISSED, "Wrong, yet the stored cases miss them:", rows));
    out.append(
        list(
            MutantFate.SURVIVED,
            strength.obstacle().isEmpty()
                ? "Possibly equivalent; no case was found that rejects them:"
                : "The stored cases miss them, unless they are equivalent:",
            rows));
    out.append(list(MutantFate.UNJUDGED, "The checker or interactor fails on their output:", rows));
    if (whole) {
      out.append(list(MutantFate.EQUIVALENT, "Right on every valid input:", rows));
      out.append(list(MutantFate.STALLED, "Stalled, and not waited for:", rows));
    }
    out.append(finds(whole ? Integer.MAX_VALUE : USUAL_FINDS, style));
    List<String> notes = notes();
    return out + (notes.isEmpty() ? "" : "\n" + String.join("\n", notes) + "\n");
  }

  public JsonObject json() {
    JsonObject json = JsonObject.of("found", !strength.finds().isEmpty());
    Stream.of(MutantFate.values()).forEach(fate -> json.put(word(fate), strength.count(fate)));
    List<List<JsonObject>> finds =
        strength.finds().stream()
            .map(calls -> calls.stream().map(StrengthReport::json).toList())
            .toList();
    return json.put("notHunted", strength.obstacle())
        .put("solutions", strength.solutions().stream().map(StrengthReport::json).toList())
        .put("finds", finds)
        .put("seed", seed);
  }

  private int tested() {
    return Stream.of(MutantFate.values())
        .filter(fate -> fate != MutantFate.UNTRIED)
        .mapToInt(strength::count)
        .sum();
  }

  private String totals() {
    List<MutantFate> fates =
        Stream.of(MutantFate.values())
            .filter(fate -> fate == MutantFate.CAUGHT || strength.count(fate) > 0)
            .toList();
    TextTable table =
        new TextTable(
            Stream.concat(Stream.of("solution"), fates.stream().map(StrengthReport::word))
                .toArray(String[]::new));
    for (Mutated solution : strength.solutions()) {
      List<Object> row = new ArrayList<>(List.of(solution.name()));
      fates.forEach(fate -> row.add(solution.with(fate).size()));
      table.add(row.toArray());
    }
    return table.asText();
  }

  private String list(MutantFate fate, String heading, int most) {
    TextTable table =
        new TextTable("where", "change", "gives", fate == MutantFate.MISSED ? "case" : "");
    int count = 0;
    for (Mutated solution : strength.solutions()) {
      // The other mutants of a wrong solution say nothing.
      boolean isMoot = fate == MutantFate.SURVIVED && solution.wrongOn().isPresent();
      for (Mutant mutant : isMoot ? List.<Mutant>of() : solution.with(fate)) {
        if (++count <= most) {
          table.add(
              MutationSite.of(solution, mutant.mutation()),
              change(mutant.mutation()),
              context(solution.text().text(), mutant.mutation()),
              number(mutant.killer()).map(Object::toString).orElse(""));
        }
      }
    }
    return count == 0 ? "" : "\n" + heading + "\n" + table.asText().indent(2) + more(count - most);
  }

  private String finds(int most, Style style) {
    StringBuilder out = new StringBuilder(strength.finds().isEmpty() ? "" : "\n");
    for (int i = 0; i < Math.min(most, strength.finds().size()); i++) {
      for (TestCase call : strength.finds().get(i)) {
        out.append(FailureText.input("case " + (i + 1), call.inputText(), style));
      }
    }
    return out + more(strength.finds().size() - most);
  }

  private List<String> notes() {
    List<String> notes = new ArrayList<>();
    for (Mutated solution : strength.solutions()) {
      number(solution.wrongOn())
          .map(find -> Visible.line(solution.name()) + " itself fails case " + find + ".")
          .ifPresent(notes::add);
    }
    if (strength.count(MutantFate.STALLED) > 0) {
      notes.add(
          "A stalled mutant ran far longer than its original. --wait gives it the whole time limit.");
    }
    if (strength.count(MutantFate.UNTRIED) > 0) {
      notes.add("Not every mutant was tried. Give more --seconds.");
    }
    strength.obstacle().ifPresent(why -> notes.add("No case was hunted. " + Visible.line(why)));
    return notes;
  }

  private static String more(int left) {
    return left > 0 ? "  and " + left + " more; --all shows them.\n" : "";
  }

  private static String change(Mutation mutation) {
    String from = brief(mutation.from());
    return mutation.to().isEmpty() ? "drop " + from : from + " → " + brief(mutation.to());
  }

  /** The part of its line around the change, which is in brackets. */
  private static String context(String text, Mutation mutation) {
    if (!text.startsWith(mutation.from(), mutation.start())) {
      return "";
    }
    String before = text.substring(Math.max(0, mutation.start() - CONTEXT_CHARS), mutation.start());
    String after =
        text.substring(mutation.end(), Math.min(text.length(), mutation.end() + CONTEXT_CHARS));
    return oneLine(
        before.substring(before.lastIndexOf('\n') + 1)
            + "«"
            + brief(mutation.to())
            + "»"
            + after.lines().findFirst().orElse(""));
  }

  private static String brief(String code) {
    return Ascii.truncate(oneLine(code), CHANGE_CHARS, "…");
  }

  private static String oneLine(String code) {
    return CharMatcher.whitespace().trimAndCollapseFrom(code, ' ');
  }

  private static JsonObject json(Mutated solution) {
    return JsonObject.of("name", solution.name())
        .put("failsFind", number(solution.wrongOn()))
        .put(
            "mutants",
            solution.mutants().stream()
                .filter(mutant -> mutant.fate() != MutantFate.UNTRIED)
                .map(mutant -> json(solution, mutant))
                .toList());
  }

  private static JsonObject json(Mutated solution, Mutant mutant) {
    MutationSite place = MutationSite.of(solution, mutant.mutation());
    return JsonObject.of("file", place.file)
        .put("line", place.position.line())
        .put("column", place.position.column())
        .put("from", mutant.mutation().from())
        .put("to", mutant.mutation().to())
        .put("fate", word(mutant.fate()))
        .put("tried", mutant.tried())
        .put("find", number(mutant.killer()));
  }

  private static JsonObject json(TestCase call) {
    return JsonObject.of("input", call.inputText()).put("expected", call.expectedText());
  }

  private static Optional<Integer> number(OptionalInt index) {
    return index.isPresent() ? Optional.of(index.getAsInt() + 1) : Optional.empty();
  }

  private static String word(MutantFate fate) {
    return fate.name().toLowerCase(Locale.ROOT);
  }

  private record MutationSite(String file, Position position) {
    /** In a solution of several files, it names the one. */
    static MutationSite of(Mutated solution, Mutation mutation) {
      String text = solution.text().text();
      String file = solution.name();
      int start = 0;
      for (var section : JavaFiles.sections(text)) {
        if (section.start() <= mutation.start()) {
          file = solution.name() + "/" + section.name();
          start = section.start();
        }
      }
      CompileMessage mark = new CompileMessage(mutation.start() - start, "", "");
      return new MutationSite(file, mark.positionIn(text.substring(start)).orElseThrow());
    }

    @Override
    public String toString() {
      return file + ":" + position.line() + ":" + position.column();
    }
  }
}
