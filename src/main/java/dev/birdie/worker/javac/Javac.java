package dev.birdie.worker.javac;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.UsageException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** This JVM's own compiler, from memory to memory; for one thread at a time. */
public final class Javac {
  /** The Java version of the running JDK. */
  public static final int FEATURE = Runtime.version().feature();

  /** Parts of the codes of errors that a module out of sight can cause. */
  private static final List<String> MISSING_MODULE_SIGNS =
      List.of("doesnt.exist", "package", "module", "access");

  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;

  /** A unit's syntax tree, which is partial where there are errors. */
  public record Parsed(
      Unit unit, CompilationUnitTree tree, SourcePositions positions, List<CompileMessage> errors) {
    /** Where a node starts in the entry's own text. */
    public int start(Tree node) {
      return unit.offsetInEntry(positions.getStartPosition(tree, node));
    }

    /** Where a node ends in the entry's own text. */
    public int end(Tree node) {
      return unit.offsetInEntry(positions.getEndPosition(tree, node));
    }
  }

  /** A unit's classes by binary name; there are none if any unit of the compile has errors. */
  public record Compiled(Unit unit, Map<String, byte[]> classes, List<CompileMessage> errors) {}

  public Javac() {
    JavaCompiler found = ToolProvider.getSystemJavaCompiler();
    if (found == null) {
      throw new UsageException("This Java has no compiler. Install a JDK, 17 or newer.");
    }
    compiler = found;
    // Reusing the file manager keeps the JDK's index, which is most of a compile's cost.
    files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    try {
      files.setLocation(StandardLocation.CLASS_PATH, List.of());
      files.setLocation(StandardLocation.SOURCE_PATH, List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public List<Parsed> parse(List<Unit> units, int release) {
    Map<Unit, Compiled> outputs = outputsFor(units);
    return parse(task(outputs, files, List.of("-source", Integer.toString(release))), outputs);
  }

  private static List<Parsed> parse(JavacTask task, Map<Unit, Compiled> outputs) {
    List<Unit> units = List.copyOf(outputs.keySet());
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    List<Parsed> parsed = new ArrayList<>();
    try {
      for (CompilationUnitTree tree : task.parse()) {
        Unit unit = units.get(parsed.size());
        parsed.add(new Parsed(unit, tree, positions, requireNonNull(outputs.get(unit)).errors()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return parsed;
  }

  /** A unit's syntax tree, and the means to learn the types and symbols in it. */
  public record Analysis(Parsed parsed, JavacTask task) {
    /** Resolves what it can. This adds implicit code, such as constructors, to the tree. */
    public Trees attribute() {
      try {
        task.analyze();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return Trees.instance(task);
    }
  }

  /** Parses a unit as the newest Java that this compiler knows. */
  public Analysis analyse(Unit unit) {
    Map<Unit, Compiled> outputs = outputsFor(List.of(unit));
    JavacTask task = task(outputs, files, List.of());
    return new Analysis(parse(task, outputs).get(0), task);
  }

  public List<Compiled> compile(List<Unit> units, int release) {
    if (release != FEATURE) {
      return compile(units, List.of("--release", Integer.toString(release)));
    }
    // Setting up the JDK's other modules is much of a small compile, and few entries use them.
    List<Compiled> outputs = compile(units, List.of("--limit-modules", "java.base"));
    boolean needsMore =
        outputs.stream().flatMap(output -> output.errors().stream()).anyMatch(Javac::mayBeAModule);
    return needsMore ? compile(units, List.of()) : outputs;
  }

  private static boolean mayBeAModule(CompileMessage error) {
    return MISSING_MODULE_SIGNS.stream().anyMatch(error.code()::contains)
        || error.text().contains("package");
  }

  private List<Compiled> compile(List<Unit> units, List<String> platform) {
    Map<Unit, Compiled> outputs = outputsFor(units);

    JavacTask task = task(outputs, new MemoryOutput(files, outputs), platform);
    try {
      // Unlike call(), this lets the cause of a crash in javac through.
      task.generate();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.copyOf(outputs.values());
  }

  private static Map<Unit, Compiled> outputsFor(List<Unit> units) {
    Map<Unit, Compiled> outputs = new LinkedHashMap<>();
    for (Unit unit : units) {
      outputs.put(unit, new Compiled(unit, new LinkedHashMap<>(), new ArrayList<>()));
    }
    return outputs;
  }

  private JavacTask task(Map<Unit, Compiled> outputs, JavaFileManager manager, List<String> extra) {
    List<String> options = new ArrayList<>(extra);
    options.addAll(List.of("-proc:none", "-Xlint:none", "-nowarn", "-Xmaxerrs", "10000"));
    JavacTask task =
        (JavacTask)
            compiler.getTask(
                Writer.nullWriter(),
                manager,
                diagnostic -> collect(diagnostic, outputs),
                options,
                null,
                outputs.keySet());
    task.setLocale(Locale.ROOT);
    return task;
  }

  private static void collect(
      Diagnostic<? extends JavaFileObject> error, Map<Unit, Compiled> into) {
    if (error.getKind() != Diagnostic.Kind.ERROR) {
      return;
    }
    String text = error.getMessage(Locale.ROOT);
    Compiled output = into.get(error.getSource());
    if (output == null) {
      into.values().forEach(each -> each.errors().add(CompileMessage.general(text)));
    } else {
      int offset = output.unit().offsetInEntry(error.getPosition());
      output.errors().add(new CompileMessage(offset, error.getCode(), text));
    }
  }

  private static final class MemoryOutput extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<Unit, Compiled> outputs;

    MemoryOutput(JavaFileManager files, Map<Unit, Compiled> outputs) {
      super(files);
      this.outputs = outputs;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject source) {
      Map<String, byte[]> classes = requireNonNull(outputs.get(source)).classes();
      return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className, toByteArray());
            }
          };
        }
      };
    }
  }
}
