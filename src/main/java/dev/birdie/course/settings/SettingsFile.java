package dev.birdie.course.settings;

import dev.birdie.convention.Delivery;
import dev.birdie.course.compare.Comparison;
import dev.birdie.course.compare.TokenComparison;
import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.course.settings.Document.Only;
import dev.birdie.course.settings.Settings.FinalNewline;
import dev.birdie.course.settings.Settings.Proving;
import dev.birdie.course.settings.SharedKeys.ValidatorTable;
import dev.birdie.shape.Shape;
import dev.birdie.source.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;

/** Reads {@code puzzle.toml}. */
public final class SettingsFile {
  public static final String NAME = "puzzle.toml";

  // A key added at the end of the file falls into the last table, which is an easy slip.
  private static final Map<Class<?>, String> MISPLACED =
      Map.of(
          PuzzleToml.class, "belongs at the top of the file. Move it above the first [table] line.",
          LimitsTable.class, "is in the wrong place. Move it under a [limits] line.",
          InputTable.class, "is in the wrong place. Move it under an [input] line.");

  private record PuzzleToml(
      Optional<String> title,
      Optional<Rules> rules,
      Optional<Boolean> reusable,
      Optional<Boolean> mayThrow,
      Optional<Boolean> anyArgumentOrder,
      Optional<String> compare,
      @Only("value") Optional<Boolean> anyOrder,
      @Bounds(min = 0.001, max = LimitsTable.DAY_SECONDS) OptionalDouble timeLimit,
      @Bounds(min = 0, max = 100_000) OptionalInt generatedCases,
      @Bounds(min = 0, max = 1_000_000) OptionalInt provingCases,
      @Bounds(min = 0.001, max = LimitsTable.DAY_SECONDS) OptionalDouble provingTime,
      Optional<List<Form>> forms,
      Optional<List<Delivery>> inputs,
      Optional<List<String>> checkerArguments,
      Optional<List<String>> validatorArguments,
      Optional<List<ValidatorTable>> validator,
      Optional<Protocol> protocol,
      @Bounds(min = 1, max = 1000) OptionalInt passes,
      Optional<List<GroupTable>> group,
      Optional<String> inputFile,
      Optional<String> outputFile,
      Optional<InputTable> input,
      Optional<LimitsTable> limits,
      @Only("tokens") Optional<Boolean> caseSensitive,
      @Only("tokens") Optional<Boolean> spaceChangeSensitive,
      @Only({"tokens", "value"}) @Bounds(min = 0, max = 1e18) OptionalDouble floatTolerance,
      @Only({"tokens", "value"}) @Bounds(min = 0, max = 1e18) OptionalDouble floatAbsoluteTolerance,
      @Only({"tokens", "value"}) @Bounds(min = 0, max = 1e18) OptionalDouble floatRelativeTolerance)
      implements SharedKeys {}

  private SettingsFile() {}

  public static Settings read(Document toml, String puzzle) {
    PuzzleToml top = toml.as(PuzzleToml.class, MISPLACED);
    InputTable input = top.input.orElseGet(() -> Document.empty(InputTable.class));
    LimitsTable limits = top.limits.orElseGet(() -> Document.empty(LimitsTable.class));
    Limits own = limits.toLimits(toml, top.timeLimit);
    Settings usual = defaults(puzzle, top.rules.orElse(Rules.GOLF));
    return new Settings(
        top.title.orElse(usual.title()),
        usual.rules(),
        new SiteRules(
            top.reusable.orElse(usual.site().reusable()),
            top.mayThrow.orElse(usual.site().mayThrow()),
            top.anyArgumentOrder.orElse(usual.site().anyArgumentOrder())),
        comparison(toml, top).orElse(usual.comparison()),
        own,
        input.toShape(toml),
        input.ownChars().orElse(usual.ownChars()),
        input.finalNewline().orElse(usual.finalNewline()),
        new Routes(
            usual.rules(),
            top.forms.map(forms -> allowed(toml, "forms", forms)),
            top.inputs.map(inputs -> allowed(toml, "inputs", inputs))),
        top.generatedCases.orElse(usual.generatedCases()),
        proving(top),
        judging(toml, top, limits.toHelperLimits(own)),
        files(toml, top));
  }

  public static Settings defaults(String puzzle, Rules rules) {
    return new Settings(
        puzzle,
        rules,
        SiteRules.USUAL,
        rules == Rules.GOLF
            ? Comparison.GOLF
            : new TokenComparison(false, false, OptionalDouble.empty(), OptionalDouble.empty()),
        Limits.DEFAULT,
        Shape.TEXT,
        false,
        rules == Rules.GOLF ? FinalNewline.EITHER : FinalNewline.ALWAYS,
        Routes.of(rules),
        200,
        Proving.DEFAULT,
        new Judging(Optional.empty(), 1, Limits.DEFAULT, List.of()),
        NamedFiles.NONE);
  }

  private static Judging judging(Document toml, PuzzleToml top, Limits limits) {
    List<CaseGroup> groups =
        new ArrayList<>(GroupTable.toGroups(toml, top.group.orElse(List.of())));
    if (top.checkerArguments.isPresent()
        || top.validatorArguments.isPresent()
        || top.validator.isPresent()) {
      groups.add(
          new CaseGroup(
              "",
              top.checkerArguments,
              top.validatorArguments,
              top.toArguments(toml, ""),
              Optional.empty(),
              Optional.empty()));
    }
    return new Judging(top.protocol, top.passes.orElse(1), limits, List.copyOf(groups));
  }

  private static NamedFiles files(Document toml, PuzzleToml top) {
    NamedFiles files =
        new NamedFiles(
            NamedFiles.checked(toml, "input-file", top.inputFile),
            NamedFiles.checked(toml, "output-file", top.outputFile));
    if (files.areUsed() && top.rules.orElse(Rules.GOLF) != Rules.CONTEST) {
      throw toml.error(
          top.inputFile.isPresent() ? "input-file" : "output-file",
          "works only under contest rules. Choose those, or leave it out.");
    }
    if (files.areUsed() && files.input().equals(files.output())) {
      throw toml.error("output-file", "is the input file too. Give it a name of its own.");
    }
    return files;
  }

  /** A puzzle that wants no generated cases gets no proving set either, unless it asks for one. */
  private static Proving proving(PuzzleToml top) {
    Proving usual = Proving.DEFAULT;
    OptionalInt size =
        top.provingCases.isEmpty() && top.generatedCases.orElse(1) == 0
            ? OptionalInt.of(0)
            : top.provingCases;
    return new Proving(
        size.orElse(usual.cases()),
        size.orElse(usual.wholeUpTo()),
        LimitsTable.seconds(top.provingTime, usual.budget()));
  }

  private static Optional<Comparison> comparison(Document toml, PuzzleToml top) {
    if (top.compare.isEmpty() && Document.foreignKey(top).isEmpty()) {
      return Optional.empty();
    }
    String name = top.compare.orElse(top.anyOrder.isPresent() ? "value" : "tokens");
    TokenComparison tokens = top.toTokens(toml, "");
    Map<String, Comparison> all = Comparison.byName(tokens, top.anyOrder.orElse(false));
    if (!all.containsKey(name)) {
      throw toml.error("compare", ValueReader.choiceRule(name, List.copyOf(all.keySet())));
    }
    String home = top.anyOrder.isPresent() && !name.equals("value") ? "value" : "tokens";
    toml.refuseForeignKeys(
        "", top, name, "works only with compare = \"" + home + "\". Remove one of the two.");
    if (top.anyOrder.orElse(false)
        && (tokens.absoluteTolerance().isPresent() || tokens.relativeTolerance().isPresent())) {
      throw toml.error(
          "any-order", "clashes with a tolerance. Remove one, or write a Checker.java.");
    }
    return Optional.of(all.get(name));
  }

  private static <T extends Enum<T>> Set<T> allowed(Document toml, String key, List<T> chosen) {
    if (chosen.isEmpty()) {
      throw toml.error(key, "is empty, so no entry could pass. Remove it to allow everything.");
    }
    return Collections.unmodifiableSet(EnumSet.copyOf(chosen));
  }
}
