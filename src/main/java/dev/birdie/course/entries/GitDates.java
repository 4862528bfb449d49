package dev.birdie.course.entries;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ListMultimap;
import dev.birdie.files.Disk;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import dev.birdie.source.Lexer;
import dev.birdie.source.Token;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Dates an entry by the commit since which its counted text has been what it is. */
final class GitDates {
  private static final int LARGEST_BYTES = 16 << 20;

  /** An object's name fixes its content, so a process that lasts need ask git only once. */
  private static final Cache<String, String> DIGESTS =
      CacheBuilder.newBuilder().maximumSize(20_000).build();

  private final Path folder;
  private final ListMultimap<String, Git.Commit> versions;
  private final Map<String, String> digests = new HashMap<>();

  /** Reads the history of these files in the folder. */
  GitDates(Path folder, List<Path> files) {
    this.folder = folder;
    Git git = new Git(folder);
    versions = git.log();
    List<String> blobs =
        files.stream()
            .flatMap(file -> versionsOf(file).stream())
            .map(Git.Commit::blob)
            .distinct()
            .toList();
    digests.putAll(DIGESTS.getAllPresent(blobs));
    List<String> unread = blobs.stream().filter(blob -> !digests.containsKey(blob)).toList();
    if (!unread.isEmpty()) {
      git.read(
          unread,
          LARGEST_BYTES,
          (blob, content) -> digests.put(blob, digest(EntryText.of(new String(content, UTF_8)))));
    }
    DIGESTS.putAll(digests);
  }

  /** The time of that commit, or the file's own time if the text has not been committed. */
  Instant date(Path file) {
    Supplier<Optional<String>> now = Suppliers.memoize(() -> digestOf(file));
    Optional<Git.Commit> oldest =
        versionsOf(file).stream()
            .takeWhile(
                version ->
                    now.get()
                        .filter(digest -> digest.equals(digests.get(version.blob())))
                        .isPresent())
            .reduce((newer, older) -> older);
    try {
      return oldest.isPresent() ? oldest.get().time() : Files.getLastModifiedTime(file).toInstant();
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
  }

  private List<Git.Commit> versionsOf(Path file) {
    return versions.get(folder.relativize(file).toString().replace(File.separatorChar, '/'));
  }

  private static Optional<String> digestOf(Path file) {
    try {
      return Optional.of(digest(EntryText.read(file)));
    } catch (BadInputException noEntry) {
      return Optional.empty();
    }
  }

  /** Only a lambda's semicolon is free, and only a lambda has an arrow before any brace or "=". */
  private static String digest(EntryText text) {
    boolean isLambda =
        text.text().endsWith(";")
            && Lexer.tokens(text.text()).stream()
                .map(Token::text)
                .filter(Set.of("->", "::", "{", "=")::contains)
                .limit(1)
                .anyMatch(Set.of("->", "::")::contains);
    return (isLambda ? text.withoutClosingSemicolon() : text).digest();
  }
}
