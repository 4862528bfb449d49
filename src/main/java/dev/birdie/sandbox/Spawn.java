package dev.birdie.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A call of {@code posix_spawn}, prepared in full so that a confined thread can make it. */
final class Spawn implements AutoCloseable {
  private static final String ADD_CHDIR = "posix_spawn_file_actions_addchdir_np";
  private static final long POSIX_SPAWN_SETSID = 0x80;

  /** Room for either opaque structure; the larger has 336 bytes in both glibc and musl. */
  private static final int OPAQUE_WORDS = 128;

  private final Arena arena = new Arena();
  private final long actions = arena.longs(new long[OPAQUE_WORDS]);
  private final long attributes = arena.longs(new long[OPAQUE_WORDS]);
  private final List<Pipe> streams = new ArrayList<>();
  private final String purpose;
  private final long argv;
  private final long envp;

  static void probe() throws IOException {
    if (!Libc.has(ADD_CHDIR)) {
      throw new IOException("it needs glibc 2.29 or later");
    }
  }

  Spawn(List<String> command, Map<String, String> environment, Path directory) throws IOException {
    purpose = "cannot run " + command.get(0) + " in " + directory;
    try {
      call("posix_spawn_file_actions_init", actions);
      call("posix_spawnattr_init", attributes);
      call("posix_spawnattr_setflags", attributes, POSIX_SPAWN_SETSID);
      call(ADD_CHDIR, actions, arena.string(directory.toString()));
      for (int descriptor = 0; descriptor < 3; descriptor++) {
        Pipe pipe = Pipe.open();
        streams.add(pipe);
      }
      List<String> variables = new ArrayList<>();
      for (Map.Entry<String, String> variable : environment.entrySet()) {
        variables.add(variable.getKey() + "=" + variable.getValue());
      }
      argv = arena.strings(command);
      envp = arena.strings(variables);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Puts the child's ends in place of the calling thread's streams, in a table of its own. */
  void takeStreams() throws IOException {
    for (int descriptor = 0; descriptor < streams.size(); descriptor++) {
      Pipe pipe = streams.get(descriptor);
      Libc.require("dup2", descriptor == 0 ? pipe.readEnd() : pipe.writeEnd(), descriptor);
    }
  }

  /** Has the child read this file in place of its pipe. */
  void readFrom(Path file) throws IOException {
    call("posix_spawn_file_actions_addopen", actions, 0, arena.string(file.toString()), 0, 0);
  }

  /** Gives the child a descriptor, under another number. */
  void pass(int descriptor, int as) throws IOException {
    call("posix_spawn_file_actions_adddup2", actions, descriptor, as);
  }

  /** Starts the child from the calling thread, and returns its process id. */
  int run() throws IOException {
    long pid = arena.ints(0);
    call("posix_spawn", pid, Arena.longAt(argv, 0), actions, attributes, argv, envp);
    return Arena.intAt(pid, 0);
  }

  /** Takes charge of the child that {@link #run} started. */
  Process adopt(int pid, Optional<ProcessGroup> group) throws IOException {
    return ChildProcess.adopt(pid, streams.get(0), streams.get(1), streams.get(2), group);
  }

  /** These functions return the error's number, and leave {@code errno} alone. */
  private void call(String function, long... arguments) throws IOException {
    int error = Libc.call(function, arguments);
    if (error != 0) {
      throw Libc.failure(purpose, error);
    }
  }

  @Override
  public void close() {
    for (Pipe pipe : streams) {
      pipe.close();
    }
    Libc.call("posix_spawn_file_actions_destroy", actions);
    Libc.call("posix_spawnattr_destroy", attributes);
    arena.close();
  }
}
