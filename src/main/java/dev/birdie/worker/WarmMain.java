package dev.birdie.worker;

import com.google.common.base.Throwables;
import dev.birdie.sandbox.Lockdown;
import dev.birdie.source.Javac;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.WireIn;
import dev.birdie.worker.protocol.WireOut;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** A living worker: compiles any entry, and runs those that the allowlist admits. */
public final class WarmMain {
  /** More than plain javac has, yet small enough that absurd nesting fails at once. */
  private static final long COMPILER_STACK_BYTES = 8 << 20;

  private final WireIn in = new WireIn(new FileInputStream(FileDescriptor.in));
  private final WireOut out = new WireOut(new FileOutputStream(FileDescriptor.out));
  private final WarmLane lane = new WarmLane(out);
  private @Nullable Javac javac;

  private WarmMain() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Lockdown.engage();
    try {
      new WarmMain().serve();
    } catch (EOFException engineIsDone) {
      System.exit(0);
    } catch (OutOfMemoryError e) {
      Runtime.getRuntime().halt(Reply.OUT_OF_HEAP_STATUS);
    }
  }

  private void serve() throws IOException, InterruptedException {
    Reply reply = Reply.IDLE;
    while (true) {
      out.constant(reply);
      out.flush();
      Request request = Request.read(in);
      reply =
          request instanceof Request.Run run ? lane.run(run) : compile((Request.Compile) request);
    }
  }

  private Reply compile(Request.Compile request) throws IOException, InterruptedException {
    if (javac == null) {
      javac = new Javac();
    }
    FutureTask<Compilation> task = new FutureTask<>(new EntryCompiler(javac, request)::compile);
    new Thread(null, task, "compiler", COMPILER_STACK_BYTES).start();
    try {
      task.get().write(out);
      return Reply.IDLE;
    } catch (ExecutionException e) {
      Compilation.failed(describe(e)).write(out);
      return Reply.SPOILED;
    }
  }

  private static String describe(ExecutionException failure) {
    Throwable cause = Throwables.getRootCause(failure);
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
