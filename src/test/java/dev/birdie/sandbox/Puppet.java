package dev.birdie.sandbox;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A child that obeys one command a line, and outlasts its input unless something kills it. */
final class Puppet {
  static final int MEGABYTE = 1 << 20;

  private static final List<Object> HELD = new ArrayList<>();

  private Puppet() {}

  /** The test's end: sends a command, and returns the answer. */
  static String tell(Process puppet, String command) throws IOException {
    puppet.outputWriter().append(command).append('\n').flush();
    return puppet.inputReader().readLine();
  }

  public static void main(String[] args) throws Exception {
    if (args.length == 0) {
      Lockdown.engage();
    }
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in));
    for (String command; (command = commands.readLine()) != null; ) {
      try {
        System.out.println(obey(command));
      } catch (IOException e) {
        System.out.println(e.getMessage());
      }
    }
    Thread.sleep(120_000);
  }

  private static Object obey(String command) throws Exception {
    switch (command) {
      case "ping" -> {}
      case "exit" -> {
        System.out.print("last words");
        System.out.flush();
        System.exit(7);
      }
      case "spin" -> new Thread(Puppet::spin, "a) S 1 2\nVmRSS: 1").start();
      case "allocate" -> HELD.add(ByteBuffer.allocateDirect(100 * MEGABYTE));
      case "hold open" -> HELD.add(deletedFile());
      case "hold mapped" -> {
        try (FileChannel file = deletedFile()) {
          HELD.add(file.map(FileChannel.MapMode.READ_ONLY, 0, 3 * MEGABYTE));
        }
      }
      case "keep renaming" -> {
        Files.write(Files.createDirectory(Path.of("0")).resolve("file"), new byte[3 * MEGABYTE]);
        new Thread(Puppet::keepRenaming).start();
      }
      case "write too much" -> Files.write(Path.of("large"), new byte[9 * MEGABYTE]);
      case "open too many" -> openMany();
      case "end first thread" -> endFirstThread();
      case "start confined" -> {
        return startChild(Sandbox.detect(Children.NATIVE_DIR));
      }
      case "start unconfined" -> {
        return startChild(Sandbox.unavailable("a test asked for none"));
      }
      case "make scratch" -> {
        return Scratch.create().path();
      }
      default -> throw new IllegalArgumentException(command);
    }
    return Report.DONE;
  }

  private static void spin() {
    while (true) {
      Thread.onSpinWait();
    }
  }

  private static void keepRenaming() {
    for (long name = 0; ; name++) {
      new File(Long.toString(name)).renameTo(new File(Long.toString(name + 1)));
    }
  }

  private static FileChannel deletedFile() throws IOException {
    Path path = Files.write(Path.of("deleted" + HELD.size()), new byte[3 * MEGABYTE]);
    FileChannel file = FileChannel.open(path);
    Files.delete(path);
    return file;
  }

  private static void openMany() throws IOException {
    for (int i = 0; i < 2000; i++) {
      HELD.add(new FileOutputStream("/dev/null"));
    }
  }

  /** Makes the launcher's thread leave, by running pthread_exit as the handler of SIGUSR1. */
  private static void endFirstThread() throws IOException {
    long exit = Pointer.nativeValue(NativeLibrary.getProcess().getFunction("pthread_exit"));
    long pid = Libc.call("getpid");
    Libc.call("signal", 10, exit);
    Report.syscall("tgkill", pid, pid, 10);
  }

  private static long startChild(Sandbox sandbox) throws IOException {
    Process child = sandbox.start(Children.launch(Children.JDK, Optional.empty(), Puppet.class));
    HELD.add(child);
    tell(child, "ping");
    return child.pid();
  }
}
