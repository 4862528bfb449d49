package dev.birdie.judge;

import com.google.common.collect.Streams;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.source.JavaFiles;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Request;
import java.util.List;
import java.util.Optional;

/** Compiles texts that differ a little from an entry's, to be called and judged just as it is. */
public record Variants(Engine engine, Judge judge, BoundEntry original) {
  /** One for each text, which is empty if that does not compile or cannot be called alike. */
  public List<Optional<BoundEntry>> of(List<String> texts) {
    String own = original.text().text();
    List<Compilation> together =
        isDriven() || JavaFiles.sections(own).size() > 1
            ? List.of()
            : engine.compile(
                new Request.CompileVariants(own, original.release(), original.entryPoint(), texts),
                original.limits());
    List<Compilation> made =
        together.size() == texts.size() ? together : texts.stream().map(this::compile).toList();
    return Streams.zip(texts.stream(), made.stream(), this::bind).toList();
  }

  private boolean isDriven() {
    return original.entryPoint().className().equals(FileDriver.NAME);
  }

  private Compilation compile(String text) {
    List<String> types = original.convention().call().signature().javaNames();
    return engine.compile(
        Side.ENTRY,
        new Request.Compile(
            text, List.of(), original.release(), List.of(types), Request.Typings.ALL),
        original.limits());
  }

  private Optional<BoundEntry> bind(String text, Compilation plain) {
    Compilation made =
        isDriven() && plain.form().equals(Optional.of(Form.PROGRAM)) && plain.errors().isEmpty()
            ? new FileDriver(engine, Side.ENTRY, judge.puzzle().settings())
                .around(text, original.release(), plain)
            : plain;
    for (Build build : made.builds()) {
      for (EntryPoint point : build.entryPoints()) {
        if (isLikeOriginal(point)) {
          return Optional.of(original.rewritten(EntryText.of(text), build.program(), point))
              .filter(judge::mayRun);
        }
      }
    }
    return Optional.empty();
  }

  /** A method may return another type. */
  private boolean isLikeOriginal(EntryPoint point) {
    EntryPoint old = original.entryPoint();
    return point.form() == old.form()
        && point.parameterTypes().equals(old.parameterTypes())
        && point.returnsValue() == old.returnsValue()
        && (old.form() == Form.LAMBDA || name(point).equals(name(old)));
  }

  private static String name(EntryPoint point) {
    return point.className() + "." + point.member().replaceFirst("\\(.*", "");
  }
}
