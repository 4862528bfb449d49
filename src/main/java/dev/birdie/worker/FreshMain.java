package dev.birdie.worker;

import static java.util.Objects.requireNonNull;

import dev.birdie.sandbox.Lockdown;
import dev.birdie.sandbox.StandardInput;
import dev.birdie.worker.guard.EntryLoader;
import dev.birdie.worker.guard.Rewriter;
import dev.birdie.worker.instrument.LoopLimit;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Receipt;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.ReturnFrames;
import dev.birdie.worker.protocol.WireIn;
import dev.birdie.worker.shim.Redirect;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A worker for one run of any code. It reads its request from the front of stdin and then stands
 * aside: the entry has the real streams and exit status, so there is no channel left to forge a
 * result on.
 */
public final class FreshMain {
  private static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);

  private FreshMain() {}

  public static void main(String[] arguments) throws Throwable {
    Lockdown.engage();
    // With the heap full, nothing can be made or loaded.
    Map<Ending, byte[]> outOfMemory = new EnumMap<>(Ending.class);
    for (Ending limit : List.of(Ending.ofMemory(""), Ending.NATIVE_MEMORY, Ending.THREADS)) {
      outOfMemory.put(limit, new Receipt(limit, 0, 0).toBytes());
    }
    // Loads the meter's classes while this JVM is still a spare.
    new Meter().read();
    System.out.write(Reply.IDLE.ordinal());
    System.out.flush();

    // No buffer, since all that follows the request is the entry's input.
    DataInputStream stdin = new DataInputStream(new FileInputStream(FileDescriptor.in));
    ReturnFrames frames = new ReturnFrames(stdin.readLong());
    byte[] bytes = new byte[stdin.readInt()];
    stdin.readFully(bytes);
    Request.Run request = (Request.Run) Request.read(new WireIn(new ByteArrayInputStream(bytes)));
    Feed feed = request.feeds().get(0);
    StandardInput.settle(!feed.isLive());
    if (request.program().isContest()) {
      System.setProperty(Program.CONTEST_PROPERTY, "true");
    }
    for (Map.Entry<String, byte[]> file : feed.files().entrySet()) {
      File folder = new File(file.getKey()).getParentFile();
      if (folder != null) {
        Files.createDirectories(folder.toPath());
      }
      try (FileOutputStream out = new FileOutputStream(file.getKey())) {
        out.write(file.getValue());
      }
    }
    Redirect.realFilesTo(feed.anyFile());
    EntryLoader loader =
        new EntryLoader(Rewriter.forFreshLane(LoopLimit.classesOf(request.program())));
    Thread.currentThread().setContextClassLoader(loader);
    Invoker invoker = new Invoker(loader, request.call());

    PrintStream stdout = System.out;
    Meter meter = new Meter();
    try {
      invoker.invoke(feed.arguments(), value -> stdout.writeBytes(frames.frame(value)));
    } catch (OutOfMemoryError e) {
      send(requireNonNull(outOfMemory.get(Ending.ofMemory(e.getMessage()))));
      Runtime.getRuntime().halt(1);
    } catch (Throwable thrown) {
      throw Invoker.withoutHarnessFrames(thrown);
    } finally {
      Cost cost = meter.read();
      send(new Receipt(Ending.EXITED, cost.cpuNanos(), cost.allocatedBytes()).toBytes());
    }
  }

  private static void send(byte[] receipt) {
    try {
      STDERR.write(receipt);
    } catch (IOException closedByTheEntry) {
      // The engine's own measurements stand.
    }
  }
}
