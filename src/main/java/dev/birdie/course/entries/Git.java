package dev.birdie.course.entries;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.io.ByteStreams;
import com.google.common.primitives.Longs;
import dev.birdie.job.Job;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/**
 * Runs git in a folder. A repository's configuration can name programs: filters and a monitor for
 * {@code git status}, a signature checker, a pager, a transport for missing objects. So only {@code
 * log} and {@code cat-file} are run, with all of those off.
 */
record Git(Path folder) {
  private static final int PATIENCE_SECONDS = 60;
  private static final String OPTIONS =
      "--no-pager -c safe.bareRepository=explicit -c core.fsmonitor=false -c log.follow=false ";
  private static final String LOG =
      "log --no-show-signature --no-ext-diff --no-textconv --no-renames --no-notes --no-color --encoding=UTF-8"
          + " --topo-order --root --raw --no-abbrev --relative -z --format=%ct -- .";

  /** A commit that changed a file, and the object that the file then held. */
  record Commit(Instant time, String blob) {}

  private interface Reading {
    void read(InputStream out) throws IOException;
  }

  /** The versions of each path under the folder, the newest first; none where there is no git. */
  ListMultimap<String, Commit> log() {
    ListMultimap<String, Commit> versions = ArrayListMultimap.create();
    run(LOG, "", out -> parse(new String(out.readAllBytes(), UTF_8), versions));
    return versions;
  }

  /** Shows the content of each of these objects that is there, and not over the size. */
  void read(Collection<String> blobs, int maxBytes, BiConsumer<String, byte[]> sink) {
    run(
        "cat-file --batch",
        String.join("\n", blobs),
        out -> {
          for (String blob : blobs) {
            // The header is "name type size" or "name missing".
            StringBuilder header = new StringBuilder();
            for (int next = out.read(); next > '\n'; next = out.read()) {
              header.append((char) next);
            }
            Long size = Longs.tryParse(header.substring(header.lastIndexOf(" ") + 1));
            if (size != null) {
              byte[] content = out.readNBytes(size > maxBytes ? 0 : size.intValue());
              ByteStreams.skipFully(out, size - content.length + 1);
              if (content.length == size) {
                sink.accept(blob, content);
              }
            }
          }
        });
  }

  /** The fields are a commit's time, then for each file ":modes old new status" and its path. */
  private static void parse(String log, ListMultimap<String, Commit> versions) {
    String[] fields = log.split("\0");
    Long seconds = null;
    for (int i = 0; i + 1 < fields.length; i++) {
      String field = fields[i].strip();
      if (!field.startsWith(":")) {
        seconds = Longs.tryParse(field);
        continue;
      }
      String path = fields[++i];
      if (seconds != null && seconds <= Instant.MAX.getEpochSecond()) {
        versions.put(path, new Commit(Instant.ofEpochSecond(seconds), field.split(" ")[3]));
      }
    }
  }

  private void run(String arguments, String input, Reading reading) {
    if (folder.getFileSystem() != FileSystems.getDefault()) {
      return;
    }
    ProcessBuilder git = new ProcessBuilder("git", "-C", folder.toString());
    git.command().addAll(List.of((OPTIONS + arguments).split(" ")));
    git.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
    git.environment().putAll(Map.of("GIT_ALLOW_PROTOCOL", "", "GIT_NO_LAZY_FETCH", "1"));
    try {
      Process process = git.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      var deadline =
          CompletableFuture.runAsync(
              process::destroyForcibly,
              CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
      Job.daemon(
              () -> {
                try (PrintStream in = new PrintStream(process.getOutputStream(), false, UTF_8)) {
                  in.print(input);
                }
              })
          .start();
      try (InputStream out = process.getInputStream()) {
        reading.read(out);
      } finally {
        deadline.cancel(false);
      }
    } catch (IOException noGit) {
      // Files are then dated by their own times.
    }
  }
}
