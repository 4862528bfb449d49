package dev.birdie.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.birdie.source.Form;
import dev.birdie.worker.guard.Inspector;
import dev.birdie.worker.javac.FormFinder;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Javac.Compiled;
import dev.birdie.worker.javac.LambdaTyping;
import dev.birdie.worker.javac.Outline;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Request.CompileVariants;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Compiles many variants of a text in one go, since starting javac is most of a small compile. Each
 * gets a package to keep it from the others, which is then taken out of its class files.
 */
record VariantCompiler(Javac javac, CompileVariants request) {
  private static final String MARK = "$variant";
  private static final Pattern MARKED = Pattern.compile(Pattern.quote(MARK) + "\\d+[./]?");

  /** None if the text itself cannot be compiled in this way, as when it has a package. */
  List<Compilation> compile() {
    Outline outline = FormFinder.outline(javac, request.text(), request.release());
    List<Unit> units = new ArrayList<>(List.of(unit(outline, request.text(), 0)));
    request.variants().forEach(text -> units.add(unit(outline, text, units.size())));
    Map<Unit, Map<String, byte[]>> made = new HashMap<>();
    // javac generates nothing until the failures are dropped.
    for (List<Unit> left = units; made.isEmpty() && left.contains(units.get(0)); ) {
      List<Compiled> outputs = javac.compile(left, request.release());
      left = outputs.stream().filter(each -> each.errors().isEmpty()).map(Compiled::unit).toList();
      if (left.size() == outputs.size()) {
        outputs.forEach(each -> made.put(each.unit(), unmarked(each.classes())));
      }
    }
    boolean isFaithful =
        !made.isEmpty()
            && made.values().stream()
                .flatMap(classes -> classes.values().stream())
                .noneMatch(file -> new String(file, ISO_8859_1).contains(MARK));
    return isFaithful && !request.text().contains(MARK)
        ? units.stream().skip(1).map(unit -> describe(made.getOrDefault(unit, Map.of()))).toList()
        : List.of();
  }

  /** A compact source file may have no package, but its class is named after the file. */
  private Unit unit(Outline outline, String text, int number) {
    boolean isCompact =
        outline instanceof Outline.File
            && request.entryPoint().className().equals(EntryPoint.WRAPPER)
            && !text.contains(EntryPoint.WRAPPER);
    String header = isCompact ? "" : "package " + MARK + number + ";";
    return Unit.plain(MARK + number + EntryPoint.WRAPPER, header + wrapped(outline, text));
  }

  /** A variant inside what its original needs around it. */
  private CharSequence wrapped(Outline outline, String text) {
    if (outline instanceof Outline.Lambda lambda) {
      return LambdaTyping.of(lambda, request.entryPoint())
          .unit(text, lambda.longerBy(text.length() - request.text().length()), 0)
          .getCharContent(true);
    }
    return outline instanceof Outline.Members members
        ? Unit.members(text, members.importsEnd()).getCharContent(true)
        : text;
  }

  private Compilation describe(Map<String, byte[]> classes) {
    if (classes.isEmpty()) {
      return Compilation.failed("It does not compile.");
    }
    Form form = request.entryPoint().form();
    List<EntryPoint> points =
        form == Form.PROGRAM
            ? List.of(request.entryPoint())
            : new EntryPoints(classes, classes.keySet()).functions(form);
    Build build = new Build(new Program(classes, Inspector.inspect(classes)), points);
    return new Compilation(Optional.of(form), List.of(build), false, List.of(), 0);
  }

  private static Map<String, byte[]> unmarked(Map<String, byte[]> classes) {
    Map<String, byte[]> plain = new LinkedHashMap<>();
    classes.forEach((name, file) -> plain.put(unmarked(name), unmarked(file)));
    return plain;
  }

  private static byte[] unmarked(byte[] classFile) {
    Remapper names =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            return unmarked(name);
          }
        };
    ClassWriter writer = new ClassWriter(0);
    ClassRemapper renamer =
        new ClassRemapper(Opcodes.ASM9, writer, names) {
          @Override
          public void visitSource(String file, String debug) {
            super.visitSource(unmarked(file), debug);
          }
        };
    new ClassReader(classFile).accept(renamer, 0);
    return writer.toByteArray();
  }

  private static String unmarked(String name) {
    return MARKED.matcher(name).replaceFirst("");
  }
}
