package dev.birdie.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The child's half of the sandbox: its first act, before it reads an entry. */
public final class Lockdown {
  private static final String PARENT = "birdie.sandbox.parent";
  private static final String STUB = "birdie.sandbox.stub";
  private static final String MAX_FILE_BYTES = "birdie.sandbox.maxFileBytes";
  private static final String LIBSECCOMP = "birdie.sandbox.libseccomp";
  private static final String BROKERED = "birdie.sandbox.brokered";

  private static final int ORPHANED = 1;

  private Lockdown() {}

  /**
   * Confines this process for good, or throws; without a kernel sandbox, only watches the parent.
   */
  public static void engage() {
    String parent = System.clearProperty(PARENT);
    String stub = System.clearProperty(STUB);
    String maxFileBytes = System.clearProperty(MAX_FILE_BYTES);
    String libseccomp = System.clearProperty(LIBSECCOMP);
    boolean brokered = Boolean.parseBoolean(System.clearProperty(BROKERED));
    if (parent == null) {
      throw new IllegalStateException(
          "this JVM was not started by a Sandbox, or is locked down already");
    }
    if (stub == null) {
      new ParentWatch(Long.parseLong(parent)).start();
      return;
    }
    try {
      new JnaStub(Path.of(stub)).load();
      // The parent may have died in the instant before it tied the lifeline.
      if (Libc.call("getppid") != Long.parseLong(parent)) {
        Runtime.getRuntime().halt(ORPHANED);
      }
      ResourceLimits.impose(
          ResourceLimits.THIS_PROCESS,
          Long.parseLong(maxFileBytes),
          Runtime.getRuntime().maxMemory());
      initialiseChannels();
      loadFilters(Libseccomp.open(libseccomp), brokered);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot lock down: " + e.getMessage(), e);
    }
  }

  static String parentOption(long parent) {
    return "-D" + PARENT + "=" + parent;
  }

  static List<String> kernelOptions(long parent, JnaStub stub, Path libseccomp, Launch launch) {
    return List.of(
        parentOption(parent),
        "-D" + STUB + "=" + stub.folder(),
        "-D" + LIBSECCOMP + "=" + libseccomp,
        "-D" + MAX_FILE_BYTES + "=" + launch.maxFileBytes(),
        "-D" + BROKERED + "=" + launch.isBrokered());
  }

  private static void loadFilters(Libseccomp libseccomp, boolean brokered) throws IOException {
    if (brokered) {
      MetadataFilter.load(libseccomp);
      MetadataFilter.awaitBroker();
    }
    SyscallFilter.load(libseccomp);
  }

  /** NIO makes one socket pair to close channels with, in a class that depends on the release. */
  private static void initialiseChannels() {
    for (String name : List.of("sun.nio.ch.FileDispatcherImpl", "sun.nio.ch.UnixDispatcher")) {
      try {
        Class.forName(name, true, null);
      } catch (ClassNotFoundException e) {
        // This release uses the other one.
      }
    }
  }

  /** Halts this JVM once its parent is gone, with nothing but portable Java. */
  private static final class ParentWatch extends Thread {
    private static final long PERIOD_NANOS = 200_000_000;

    private final long parent;

    ParentWatch(long parent) {
      super("birdie-parent-watch");
      this.parent = parent;
      setDaemon(true);
    }

    @Override
    public void run() {
      while (true) {
        Thread.interrupted();
        LockSupport.parkNanos(PERIOD_NANOS);
        try {
          if (ProcessHandle.current().parent().filter(p -> p.pid() == parent).isEmpty()) {
            Runtime.getRuntime().halt(ORPHANED);
          }
        } catch (OutOfMemoryError e) {
          // The entry has filled the heap; the next look may find room.
        }
      }
    }
  }
}
