package dev.birdie.course.entries;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import dev.birdie.files.Disk;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Dates files by the last commit that changed them.
 *
 * <p>A repository's configuration can name programs: filters and a monitor for {@code git status},
 * a signature checker, a pager, a transport for missing objects. So only {@code git log} is run,
 * with all of those off, and an uncommitted change is found by hashing the file here.
 */
final class GitDates {
  private static final int PATIENCE_SECONDS = 60;
  private static final int SHA1_DIGITS = 40;
  private static final long LARGEST_HASHED = 16 << 20;

  private static final String LOG =
      """
      -c safe.bareRepository=explicit -c core.fsmonitor=false -c log.follow=false
      log --no-show-signature --no-ext-diff --no-textconv --no-renames --no-notes --no-color
      --encoding=UTF-8 --topo-order --root --raw --no-abbrev --relative -z --format=%ct -- .""";

  private record Commit(Instant time, String blob) {}

  private final Path folder;
  private final Map<String, Commit> latest = new HashMap<>();

  GitDates(Path folder) {
    this.folder = folder;
    if (folder.getFileSystem() == FileSystems.getDefault()) {
      parse(log(folder));
    }
  }

  private static String log(Path folder) {
    List<String> command = new ArrayList<>(List.of("git", "--no-pager", "-C", folder.toString()));
    command.addAll(List.of(LOG.split("\\s+")));
    ProcessBuilder git = new ProcessBuilder(command);
    git.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
    git.environment().putAll(Map.of("GIT_ALLOW_PROTOCOL", "", "GIT_NO_LAZY_FETCH", "1"));
    try {
      Process process = git.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      var deadline =
          CompletableFuture.runAsync(
              process::destroyForcibly,
              CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
      process.getOutputStream().close();
      try (InputStream out = process.getInputStream()) {
        return new String(out.readAllBytes(), UTF_8);
      } finally {
        deadline.cancel(false);
      }
    } catch (IOException noGit) {
      return "";
    }
  }

  /** The fields are a commit's time, then for each file ":modes old new status" and its path. */
  private void parse(String log) {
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
        latest.putIfAbsent(path, new Commit(Instant.ofEpochSecond(seconds), field.split(" ")[3]));
      }
    }
  }

  /** The time of the file's last commit, or its own time if it has changed since. */
  Instant date(Path file) {
    Commit change = latest.get(folder.relativize(file).toString().replace(File.separatorChar, '/'));
    try {
      if (change != null && Files.size(file) <= LARGEST_HASHED) {
        String content = Files.readString(file, ISO_8859_1);
        // A checkout on Windows may have turned LF into CRLF.
        if (isBlob(content, change.blob())
            || isBlob(content.replace("\r\n", "\n"), change.blob())) {
          return change.time();
        }
      }
      return Files.getLastModifiedTime(file).toInstant();
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
  }

  @SuppressWarnings("deprecation") // Git names its objects by SHA-1.
  private static boolean isBlob(String content, String id) {
    HashFunction hash = id.length() == SHA1_DIGITS ? Hashing.sha1() : Hashing.sha256();
    return hash.hashString("blob " + content.length() + "\0" + content, ISO_8859_1)
        .toString()
        .equals(id);
  }
}
