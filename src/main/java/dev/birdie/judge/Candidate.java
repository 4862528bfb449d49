package dev.birdie.judge;

import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.Settings;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Invocation;
import dev.birdie.engine.Invocation.Side;
import dev.birdie.shape.ParameterType;
import dev.birdie.shape.Signature;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Request.Typings;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** An entry on its way from text to a trial: compiled, and paired with its possible conventions. */
final class Candidate {
  private static final int OLDEST_RELEASE = 8;

  private final Engine engine;
  private final Side side;
  private final Settings settings;
  private final Entry entry;
  private final Supplier<List<TestCase>> stored;
  private final Conventions conventions;
  private final int release;
  private Optional<Form> form = Optional.empty();
  private Optional<Problem> problem = Optional.empty();
  private List<Contender> likeliest = List.of();
  private boolean moreTypings;

  /** Throws if the entry's declarations are not valid for the puzzle. */
  Candidate(
      Engine engine, Side side, Settings settings, Entry entry, Supplier<List<TestCase>> stored) {
    this.engine = engine;
    this.side = side;
    this.settings = settings;
    this.entry = entry;
    this.stored = stored;
    // A puzzle's restrictions are for its golfers.
    Set<Delivery> deliveries =
        side == Side.ENTRY ? settings.deliveries() : EnumSet.allOf(Delivery.class);
    conventions = new Conventions(settings, deliveries, entry.declarations());
    release = entry.declarations().release().orElse(engine.jdk().release());
    if (release < OLDEST_RELEASE) {
      throw new UsageException("The oldest release that Birdie compiles is 8. Use --release 8.");
    }
  }

  /** Compiles it, and returns why it cannot be run, if it cannot. */
  Optional<Problem> compile() {
    int maxBytes = settings.limits().sourceBytes();
    if (entry.text().bytes() > maxBytes) {
      return Optional.of(new Problem.Refusal("The source is longer than " + maxBytes + " bytes."));
    }
    if (release > engine.jdk().release()) {
      return Optional.of(new Problem.NeedsJava(release));
    }
    Compilation compilation = compile(Typings.LIKELIEST);
    form = compilation.form();
    if (!compilation.errors().isEmpty()) {
      return Optional.of(explain(compilation));
    }
    moreTypings = compilation.moreTypings();
    likeliest = contenders(compilation);
    return likeliest.isEmpty() ? problem.or(this::noConvention) : Optional.empty();
  }

  /** The convention to assume where there are no cases to try it on. */
  Contender likeliest() {
    return likeliest.get(0);
  }

  Trial audition(Referee referee, Iterable<TestCase> cases) {
    Audition audition = new Audition(referee, cases);
    audition.hear(likeliest);
    if (!audition.isOver() && moreTypings) {
      audition.hear(contenders(compile(Typings.ALL)));
    }
    return audition.best().orElseThrow();
  }

  Optional<Form> form() {
    return form;
  }

  int release() {
    return release;
  }

  /** The text that counts, which is known once the form is. */
  EntryText counted() {
    return form.orElse(null) == Form.LAMBDA ? entry.text().withoutClosingSemicolon() : entry.text();
  }

  private Compilation compile(Typings typings) {
    List<List<String>> offered =
        settings.shape().signatures().stream()
            .map(signature -> signature.types().stream().map(ParameterType::javaName).toList())
            .toList();
    return engine.compile(
        side,
        new Request.Compile(entry.text().text(), List.of(), release, offered, typings),
        settings.limits());
  }

  private Problem explain(Compilation failed) {
    int needed =
        failed.neededJava() > release
            ? failed.neededJava()
            : entry.declarations().java().orElse(release);
    return needed > release && entry.declarations().release().isEmpty()
        ? new Problem.NeedsJava(needed)
        : new Problem.CompileErrors(failed.errors());
  }

  private List<Contender> contenders(Compilation compilation) {
    Limits limits = settings.limits();
    Optional<TestCase> sample = stored.get().stream().findFirst();
    List<Contender> contenders = new ArrayList<>();
    for (Build build : compilation.builds()) {
      for (EntryPoint point : build.entryPoints()) {
        Optional<Problem> refusal = refusal(build, point);
        if (refusal.isPresent()) {
          problem = problem.or(() -> refusal);
          continue;
        }
        for (Convention convention : conventions.of(point, build.program().inspection(), sample)) {
          Invocation job =
              new Invocation(side, build.program(), convention.call(), limits, limits.caseTime());
          contenders.add(new Contender(engine, counted(), job, convention));
        }
      }
    }
    return contenders;
  }

  private Optional<Problem> refusal(Build build, EntryPoint point) {
    if (side == Side.ENTRY && !settings.forms().contains(point.form())) {
      return Optional.of(
          new Problem.Refusal(
              "It is a "
                  + point.form()
                  + ", and this puzzle takes only "
                  + settings.forms()
                  + "."));
    }
    return engine.refusal(build.program()).map(Problem.NeedsSandbox::new);
  }

  private Optional<Problem> noConvention() {
    boolean restricted =
        form.orElseThrow() == Form.PROGRAM
            || entry.declarations().input().isPresent()
            || !settings.deliveries().contains(Delivery.PARAMETERS);
    if (restricted) {
      return Optional.of(
          new Problem.Refusal(
              "None of the ways of giving the input that are allowed here suits a "
                  + form.get()
                  + "."));
    }
    String offered =
        settings.shape().signatures().stream()
            .map(Signature::toString)
            .distinct()
            .collect(Collectors.joining(", "));
    String reason =
        "There is no main method, and no function can take this puzzle's input. Use one of ";
    return Optional.of(
        new Problem.CompileErrors(List.of(CompileMessage.general(reason + offered + "."))));
  }
}
