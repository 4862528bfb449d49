package dev.birdie.worker;

import com.google.common.base.Throwables;
import com.google.common.collect.Maps;
import dev.birdie.source.JavaFiles;
import dev.birdie.source.UsageException;
import dev.birdie.worker.javac.Enclosure;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Prospects;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.WireOut;
import dev.birdie.worker.rewrite.Catalogue;
import dev.birdie.worker.rewrite.Explorer;
import dev.birdie.worker.syntax.Code;
import dev.birdie.worker.syntax.Ungolfer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Answers the requests that put an entry's text before javac. */
final class JavacService {
  /** More than plain javac has, yet small enough that absurd nesting fails at once. */
  private static final long COMPILER_STACK_BYTES = 8 << 20;

  /** The rewrites recurse on top of javac. */
  private static final long REWRITE_STACK_BYTES = 8 * COMPILER_STACK_BYTES;

  /** Laying out a deep tree takes seconds, and nobody could read it. */
  private static final long UNGOLF_STACK_BYTES = 1 << 20;

  private final Javac javac = new Javac();

  /** Trim asks about one text stage by stage. */
  private List<Object> lastRead = List.of();

  private Optional<Code> code = Optional.empty();

  private interface Message {
    void write(WireOut out) throws IOException;
  }

  Reply answer(Request.ForJavac request, WireOut out) throws IOException, InterruptedException {
    FutureTask<Message> task = new FutureTask<>(() -> work(request));
    long stack =
        request instanceof Request.ListChanges || request instanceof Request.Explore
            ? REWRITE_STACK_BYTES
            : request instanceof Request.Ungolf ? UNGOLF_STACK_BYTES : COMPILER_STACK_BYTES;
    new Thread(null, task, "compiler", stack).start();
    try {
      Message answer = task.get();
      out.text("");
      answer.write(out);
      return Reply.IDLE;
    } catch (ExecutionException e) {
      out.text(describe(Throwables.getRootCause(e)));
      return Reply.SPOILED;
    }
  }

  private Message work(Request.ForJavac request) {
    if (request instanceof Request.Compile compile) {
      return new EntryCompiler(javac, compile).compile()::write;
    }
    if (request instanceof Request.CompileVariants variants) {
      List<Compilation> made = new VariantCompiler(javac, variants).compile();
      return out -> out.list(made, Compilation::write);
    }
    if (request instanceof Request.ListChanges list) {
      List<Change> changes = changes(list);
      return out -> out.list(changes, Change::write);
    }
    if (request instanceof Request.Explore explore) {
      return read(explore.text(), explore.call().signature().javaNames())
              .map(read -> Explorer.explore(javac, read, explore))
              .orElse(Prospects.NONE)
          ::write;
    }
    String text =
        request instanceof Request.Enclose enclose
            ? Enclosure.of(javac, enclose)
            : ungolf(request.text());
    return out -> out.text(text);
  }

  private List<Change> changes(Request.ListChanges request) {
    return read(request.text(), request.parameterTypes())
        .map(read -> Catalogue.changes(request.stage(), read, request.target()))
        .orElse(List.of());
  }

  private Optional<Code> read(String text, List<String> parameterTypes) {
    List<Object> wanted = List.of(text, parameterTypes);
    if (!wanted.equals(lastRead)) {
      code = Code.read(javac, text, parameterTypes);
      lastRead = wanted;
    }
    return code;
  }

  private String ungolf(String text) {
    Map<String, String> files = JavaFiles.split(text);
    return files.size() > 1
        ? JavaFiles.join(Maps.transformValues(files, file -> Ungolfer.ungolf(javac, file)))
        : Ungolfer.ungolf(javac, text);
  }

  private static String describe(Throwable cause) {
    if (cause instanceof UsageException) {
      return String.valueOf(cause.getMessage());
    }
    if (cause instanceof StackOverflowError) {
      return "The source is nested too deeply for javac.";
    }
    if (cause instanceof OutOfMemoryError outOfHeap) {
      throw outOfHeap;
    }
    if (cause instanceof LinkageError || cause instanceof SecurityException) {
      return "Java cannot load the compiled classes: " + cause;
    }
    for (StackTraceElement frame : cause.getStackTrace()) {
      if ("jdk.compiler".equals(frame.getModuleName())) {
        return "javac crashes on this source: " + cause;
      }
    }
    throw new IllegalStateException(cause);
  }
}
