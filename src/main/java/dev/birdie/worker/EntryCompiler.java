package dev.birdie.worker;

import com.google.common.collect.Lists;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.Form;
import dev.birdie.source.JavaFiles;
import dev.birdie.worker.guard.Inspector;
import dev.birdie.worker.javac.ClosestTyping;
import dev.birdie.worker.javac.FormFinder;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Javac.Compiled;
import dev.birdie.worker.javac.LambdaTyping;
import dev.birdie.worker.javac.NewerJava;
import dev.birdie.worker.javac.Outline;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.HarnessNames;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Request.Compile;
import dev.birdie.worker.protocol.Request.Typings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns one entry's text into programs and their entry points, whatever its form. */
record EntryCompiler(Javac javac, Compile request) {
  private static final int MAX_ERRORS = 5;

  Compilation compile() {
    List<JavaFiles.SourceFile> files = JavaFiles.sections(request.text());
    if (files.size() > 1) {
      return compileUnits(
          Form.PROGRAM, Lists.transform(files, file -> Unit.section(request.text(), file)));
    }
    Outline outline = FormFinder.outline(javac, request.text(), request.release());
    if (outline instanceof Outline.Invalid invalid) {
      return failed(Optional.empty(), invalid.errors());
    }
    if (outline instanceof Outline.Lambda lambda) {
      return compileLambda(lambda);
    }
    if (outline instanceof Outline.Members members) {
      return members.hasMain() && request.release() < NewerJava.COMPACT_SOURCE
          ? needsCompactSource("A main method with no class around it")
          : compileUnits(Form.METHOD, List.of(Unit.members(request.text(), members.importsEnd())));
    }
    return compileUnits(Form.PROGRAM, List.of(Unit.plain(EntryPoint.WRAPPER, request.text())));
  }

  private Compilation compileUnits(Form form, List<Unit> files) {
    List<Unit> units = new ArrayList<>(files);
    request.companions().forEach(text -> units.add(Unit.plain("Companion" + units.size(), text)));
    List<Compiled> outputs = javac.compile(units, request.release());
    List<CompileMessage> errors = new ArrayList<>();
    List<String> ownClasses = new ArrayList<>();
    for (Compiled own : outputs.subList(0, files.size())) {
      errors.addAll(own.errors());
      ownClasses.addAll(own.classes().keySet());
    }
    if (!errors.isEmpty()) {
      return failed(Optional.of(form), errors);
    }
    Map<String, byte[]> classes = new LinkedHashMap<>();
    for (Compiled output : outputs) {
      if (!output.errors().isEmpty()) {
        return Compilation.failed("In a file that it uses: " + output.errors().get(0).text());
      }
      classes.putAll(output.classes());
    }
    EntryPoints finder = new EntryPoints(classes, ownClasses);
    List<EntryPoint> points = finder.mains(request.release());
    if (points.isEmpty() && !finder.mains(NewerJava.COMPACT_SOURCE).isEmpty()) {
      return needsCompactSource("A main method other than public static void main(String[])");
    }
    if (points.isEmpty()) {
      points = new ArrayList<>(finder.functions(Form.METHOD));
      points.addAll(form == Form.PROGRAM ? finder.initializers() : List.of());
    }
    if (points.isEmpty()) {
      String reason = "There is nothing to run. Add a main method, or a method for the input.";
      return failed(Optional.of(form), List.of(CompileMessage.general(reason)));
    }
    Build build = new Build(new Program(classes, Inspector.inspect(classes)), points);
    return new Compilation(Optional.of(points.get(0).form()), List.of(build), false, List.of(), 0);
  }

  private Compilation compileLambda(Outline.Lambda lambda) {
    List<Unit> units = new ArrayList<>();
    List<LambdaTyping> typings = LambdaTyping.candidates(lambda, request.parameterLists());
    for (LambdaTyping typing : typings) {
      units.add(typing.unit(request.text(), lambda, units.size()));
    }
    if (units.isEmpty()) {
      String reason =
          "This puzzle gives a function another number of parameters. See `birdie show`.";
      return failed(
          Optional.of(Form.LAMBDA), List.of(new CompileMessage(lambda.start(), "", reason)));
    }
    boolean narrow = request.typings() == Typings.LIKELIEST && units.size() > 1;
    List<Compiled> outputs = javac.compile(narrow ? units.subList(0, 1) : units, request.release());
    if (narrow && !outputs.get(0).errors().isEmpty()) {
      narrow = false;
      outputs = javac.compile(units, request.release());
    }
    // One compile tries every type, but javac generates nothing until the failures are dropped.
    while (outputs.stream().anyMatch(output -> !output.errors().isEmpty())) {
      List<Unit> survivors =
          outputs.stream().filter(output -> output.errors().isEmpty()).map(Compiled::unit).toList();
      if (survivors.isEmpty()) {
        Map<LambdaTyping, List<CompileMessage>> tried = new LinkedHashMap<>();
        outputs.forEach(
            output -> tried.put(typings.get(units.indexOf(output.unit())), output.errors()));
        return failed(Optional.of(Form.LAMBDA), ClosestTyping.errors(tried));
      }
      outputs = javac.compile(survivors, request.release());
    }
    List<Build> builds = outputs.stream().map(output -> lambdaBuild(output.classes())).toList();
    return new Compilation(Optional.of(Form.LAMBDA), builds, narrow, List.of(), 0);
  }

  private static Build lambdaBuild(Map<String, byte[]> classes) {
    return new Build(
        new Program(classes, Inspector.inspect(classes)),
        new EntryPoints(classes, classes.keySet()).functions(Form.LAMBDA));
  }

  private Compilation failed(Optional<Form> form, List<CompileMessage> errors) {
    List<CompileMessage> first =
        errors.stream()
            .limit(MAX_ERRORS)
            .map(
                error ->
                    new CompileMessage(
                        error.offset(), error.code(), HarnessNames.hide(error.text())))
            .toList();
    return new Compilation(
        form, List.of(), false, first, NewerJava.neededBy(errors, request.text()));
  }

  private static Compilation needsCompactSource(String what) {
    CompileMessage error =
        CompileMessage.general(what + " needs Java " + NewerJava.COMPACT_SOURCE + ".");
    return new Compilation(
        Optional.of(Form.PROGRAM), List.of(), false, List.of(error), NewerJava.COMPACT_SOURCE);
  }
}
