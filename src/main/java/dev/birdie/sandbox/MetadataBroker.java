package dev.birdie.sandbox;

import dev.birdie.sandbox.SeccompListener.Notice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The thread in Birdie that answers one child's questions about paths, for as long as it lives.
 *
 * <h2>Theory of operation</h2>
 *
 * <p>Landlock lets {@code stat} tell the size of an answer, and a filter cannot see a path. So, as
 * it locks down, the child loads the {@link MetadataFilter}, which suspends each such call, and
 * gives the filter's listener away by a {@link Handover}. The JVM has started by then, at full
 * speed. This thread copies the path out of the child, has the {@link PathResolver} find the file,
 * makes the call on that, and copies the result in. The child's own call never runs.
 */
final class MetadataBroker extends Thread {
  private final Process child;
  private final Handover handover;
  private final Libseccomp libseccomp;
  private final List<Path> readable;
  private final Path workingDirectory;

  /** Once started, it owns Birdie's end of the handover. */
  MetadataBroker(
      Process child,
      Handover handover,
      Libseccomp libseccomp,
      List<Path> readable,
      Path workingDirectory) {
    super("birdie-sandbox-broker-" + child.pid());
    this.child = child;
    this.handover = handover;
    this.libseccomp = libseccomp;
    this.readable = readable;
    this.workingDirectory = workingDirectory;
    setDaemon(true);
  }

  @Override
  public void run() {
    try {
      PathResolver resolver = new PathResolver(child.pid(), readable, workingDirectory);
      OptionalInt descriptor = handover.take();
      if (descriptor.isPresent()) {
        try (SeccompListener listener = new SeccompListener(descriptor.getAsInt());
            ChildMemory memory = ChildMemory.of(child.pid())) {
          serve(listener, new MetadataAnswers(libseccomp, listener, memory, resolver));
        }
      }
    } catch (IOException cannotServe) {
      // The child's first question fails, so it says why and runs no entry.
    } finally {
      Libc.close(handover.parentEnd());
    }
  }

  private void serve(SeccompListener listener, MetadataAnswers answers) {
    try {
      // Root would otherwise be told more than its child could be.
      Capabilities.dropOnThisThread();
      for (Optional<Notice> next; (next = listener.next(child::isAlive)).isPresent(); ) {
        noteProgress();
        answers.answer(next.get());
        noteProgress();
      }
    } catch (IOException | RuntimeException | Error fault) {
      // An entry must not go on, and be judged, with files that seem to have vanished.
      child.destroyForcibly();
    }
  }

  private void noteProgress() {
    if (child instanceof ChildProcess own) {
      own.questionMarks().incrementAndGet();
    }
  }
}
