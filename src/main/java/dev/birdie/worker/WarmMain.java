package dev.birdie.worker;

import com.google.common.base.Suppliers;
import dev.birdie.sandbox.Lockdown;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.WireIn;
import dev.birdie.worker.protocol.WireOut;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.function.Supplier;

/** A living worker: compiles any entry, and runs those that the allowlist admits. */
public final class WarmMain {
  private final WireIn in = new WireIn(new FileInputStream(FileDescriptor.in));
  private final WireOut out = new WireOut(new FileOutputStream(FileDescriptor.out));
  private final WarmLane lane = new WarmLane(in, out);
  private final Supplier<JavacService> javac = Suppliers.memoize(JavacService::new);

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
          request instanceof Request.Run run
              ? lane.run(run)
              : javac.get().answer((Request.ForJavac) request, out);
    }
  }
}
