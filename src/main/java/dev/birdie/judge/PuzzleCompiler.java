package dev.birdie.judge;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.convention.Newline;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.Routes;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.binding.Conventions;
import dev.birdie.judge.binding.Orders;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Request.Typings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Compiles one side's code under a puzzle's rules. */
record PuzzleCompiler(Engine engine, Puzzle puzzle, Side side) {
  private static final int OLDEST_RELEASE = 8;

  /**
   * An entry as javac left it: the ways to run it, or else why there are none.
   *
   * @param text the text that counts, which is known once the form is
   * @param candidates each build under each convention that it could be using, likeliest first
   */
  record CompiledEntry(
      EntryText text,
      Optional<Form> form,
      int release,
      Iterable<BoundEntry> candidates,
      Optional<Failure> failure) {

    /** The scorecard of an entry that cannot be run. */
    Scorecard unrun() {
      return new Scorecard(
          text,
          form,
          release,
          Optional.empty(),
          List.of(),
          failure,
          0,
          0,
          0,
          Optional.empty(),
          Optional.empty());
    }
  }

  /** The conventions that an entry may use; throws if it declares what is not allowed. */
  Conventions conventions(Entry entry) {
    if (release(entry) < OLDEST_RELEASE) {
      throw new UsageException("The oldest release that Birdie compiles is 8. Use --release 8.");
    }
    return new Conventions(
        puzzle.settings(), side == Side.ENTRY || puzzle.isRefereed(), entry.declarations());
  }

  CompiledEntry compile(Entry entry) {
    Conventions conventions = conventions(entry);
    int release = release(entry);
    int maxBytes = puzzle.settings().limits().sourceBytes();
    if (entry.text().bytes() > maxBytes || release > engine.jdk().release()) {
      Failure refusal =
          entry.text().bytes() > maxBytes
              ? new Failure.Refusal("The source is longer than " + maxBytes + " bytes.")
              : new Failure.NeedsJava(release);
      return new CompiledEntry(
          entry.text(), Optional.empty(), release, List.of(), Optional.of(refusal));
    }
    Compilation likeliest = compile(entry, Typings.LIKELIEST);
    EntryText text =
        likeliest.form().orElse(null) == Form.LAMBDA
            ? entry.text().withoutClosingSemicolon()
            : entry.text();
    List<BoundEntry> first = bind(text, release, likeliest, conventions);
    if (puzzle.settings().files().areUsed()
        && likeliest.form().orElse(null) == Form.PROGRAM
        && !first.isEmpty()) {
      Compilation driven =
          new FileDriver(engine, side, puzzle.settings()).around(text.text(), release, likeliest);
      // A reference may use either the files or the streams.
      boolean keepsStreams =
          side == Side.COURSE && !likeliest.builds().get(0).program().inspection().opensFiles();
      first = keepsStreams ? first : bind(text, release, driven, conventions);
    }
    // Most lambdas pass under their likeliest type, and never cost the compile of the others.
    Supplier<List<BoundEntry>> others =
        Suppliers.memoize(() -> otherTypings(entry, text, likeliest, conventions));
    Iterable<BoundEntry> candidates = Iterables.concat(first, () -> others.get().iterator());
    Optional<Failure> failure =
        Iterables.isEmpty(candidates)
            ? Optional.of(whyNot(entry, likeliest, conventions.routes()))
            : Optional.empty();
    return new CompiledEntry(text, likeliest.form(), release, candidates, failure);
  }

  /**
   * A reference that is not Java reads stdin, and has the limits of the puzzle's other programs.
   */
  CompiledEntry build(CourseProgram reference) {
    Limits limits = puzzle.settings().judging().limits();
    Convention stdin = new Convention(Call.NATIVE, Delivery.STDIN, Newline.KEPT, Optional.empty());
    EntryText text = reference.text();
    int release = engine.jdk().release();
    BoundEntry bound =
        new BoundEntry(
            text, release, side, engine.build(puzzle, reference), stdin, limits, limits.caseTime());
    return new CompiledEntry(
        text, Optional.of(Form.PROGRAM), release, List.of(bound), Optional.empty());
  }

  private List<BoundEntry> otherTypings(
      Entry entry, EntryText text, Compilation likeliest, Conventions conventions) {
    if (!likeliest.moreTypings()) {
      return List.of();
    }
    List<BoundEntry> all = bind(text, release(entry), compile(entry, Typings.ALL), conventions);
    all.removeIf(each -> each.entryPoint().equals(likeliest.builds().get(0).entryPoints().get(0)));
    return all;
  }

  private int release(Entry entry) {
    return entry.declarations().release().orElse(engine.jdk().release());
  }

  private Compilation compile(Entry entry, Typings typings) {
    List<List<String>> offered = Orders.offered(puzzle.settings());
    Request.Compile request =
        new Request.Compile(entry.text().text(), List.of(), release(entry), offered, typings);
    return engine.compile(side, request, puzzle.settings().limits());
  }

  private List<BoundEntry> bind(
      EntryText text, int release, Compilation compilation, Conventions conventions) {
    Limits limits = puzzle.settings().limits();
    Optional<TestCase> sample = puzzle.answered().stream().findFirst();
    List<BoundEntry> bound = new ArrayList<>();
    for (Build build : compilation.builds()) {
      Program program = build.program().withContest(puzzle.settings().rules() == Rules.CONTEST);
      for (EntryPoint point : build.entryPoints()) {
        if (refusal(build, point, conventions.routes()).isEmpty()) {
          for (Convention each : conventions.of(point, program.inspection(), sample)) {
            bound.add(
                new BoundEntry(text, release, side, program, each, limits, limits.caseTime()));
          }
        }
      }
    }
    return bound;
  }

  private Optional<Failure> refusal(Build build, EntryPoint point, Routes routes) {
    return Hints.againstForm(point, routes)
        .<Failure>map(Failure.Refusal::new)
        .or(() -> engine.refusal(build.program()).map(Failure.NeedsSandbox::new));
  }

  private Failure whyNot(Entry entry, Compilation compilation, Routes routes) {
    if (!compilation.errors().isEmpty()) {
      int release = release(entry);
      int needed =
          compilation.neededJava() > release
              ? compilation.neededJava()
              : entry.declarations().java().orElse(release);
      return needed > release && entry.declarations().release().isEmpty()
          ? new Failure.NeedsJava(needed)
          : new Failure.CompileErrors(compilation.errors());
    }
    return compilation.builds().stream()
        .flatMap(
            build ->
                build.entryPoints().stream()
                    .flatMap(point -> refusal(build, point, routes).stream()))
        .findFirst()
        .orElseGet(() -> noConvention(entry, compilation, routes));
  }

  private Failure noConvention(Entry entry, Compilation compilation, Routes routes) {
    Form form = compilation.form().orElseThrow();
    Settings settings = puzzle.settings();
    if (form == Form.PROGRAM
        || entry.declarations().input().isPresent()
        || !routes.inputs().contains(Delivery.PARAMETERS)) {
      return new Failure.Refusal(
          "None of the ways of giving the input that are allowed here suits a " + form + ".");
    }
    String reason =
        "There is no main method, and no function can take this puzzle's input. Use one of ";
    String signatures = String.join(", ", settings.shape().signatureNames());
    String hint =
        compilation.builds().get(0).entryPoints().stream()
            .map(Hints::aboutMain)
            .distinct()
            .collect(Collectors.joining());
    return new Failure.CompileErrors(
        List.of(CompileMessage.general(reason + signatures + "." + hint)));
  }
}
