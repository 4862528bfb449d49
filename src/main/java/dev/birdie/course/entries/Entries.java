package dev.birdie.course.entries;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.birdie.course.settings.Declarations;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The entries of one puzzle: the folder {@code golf/<puzzle>}, which may not exist yet. */
public record Entries(Path folder) {
  public static final String TOP_FOLDER = "golf";

  /** Lies beside the puzzles' folders. No puzzle's name starts with an underscore. */
  public static final String ROUND_FOLDER = "_round";

  private static final String SOURCE = ".java";
  private static final String RETIRED = "retired.txt";
  private static final Pattern BELONGS =
      Pattern.compile("(?is).*\\.(java|toml|md|best(\\.\\d+)?)|retired\\.txt");
  private static final int MAX_RETIRED_MIB = 16;

  /** Loaded on first use, as listing files needs no formatter. */
  private static final class DatedName {
    static final DateTimeFormatter FORMAT =
        DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSS'Z.java'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    static Optional<Instant> parse(String fileName) {
      try {
        return Optional.of(Instant.from(FORMAT.parse(fileName)));
      } catch (DateTimeException otherName) {
        return Optional.empty();
      }
    }
  }

  /** Goes by the course's folders of entries, since a puzzle's own may be held back. */
  public static List<Entries> everyIn(Path root) {
    return Disk.list(root.resolve(TOP_FOLDER)).values().stream()
        .filter(each -> Files.isDirectory(each) && !Disk.name(each).equals(ROUND_FOLDER))
        .map(Entries::new)
        .toList();
  }

  /** Whose name each file or folder here has, whether or not it holds an entry yet. */
  public Stream<Golfer> namesInUse() {
    return Disk.list(folder).values().stream().map(Entries::golferOf);
  }

  /** Every entry with its date, retired or not, in the natural order of paths. */
  public List<StoredEntry> all() {
    Map<Path, Optional<Instant>> named = new LinkedHashMap<>();
    for (Path file : files()) {
      named.put(file, timeInName(file));
    }
    Supplier<GitDates> git =
        Suppliers.memoize(
            () ->
                new GitDates(
                    folder, List.copyOf(Maps.filterValues(named, Optional::isEmpty).keySet())));
    List<StoredEntry> entries = new ArrayList<>();
    named.forEach(
        (file, stamp) ->
            entries.add(
                new StoredEntry(
                    undated(file).golfer(), file, stamp.orElseGet(() -> git.get().date(file)))));
    return entries;
  }

  private Optional<Instant> timeInName(Path file) {
    return Disk.parent(file).equals(folder) ? Optional.empty() : DatedName.parse(Disk.name(file));
  }

  /** Whether it was put there by hand, and so has no date in its name. */
  public boolean isDroppedIn(StoredEntry entry) {
    return timeInName(entry.file()).isEmpty();
  }

  /** The date that any file would have as a dropped-in entry. */
  public static Instant dateOf(Path file) {
    return new GitDates(Disk.parent(file), List.of(file)).date(file);
  }

  /** A golfer's folder, and their dropped-in entry with what lies beside it. */
  public List<Path> pathsOf(Golfer golfer) {
    List<Path> own = new ArrayList<>();
    for (Path child : children()) {
      if (golferOf(child).equals(golfer)
          && (Files.isDirectory(child) || isSource(Disk.name(child)))) {
        own.add(child);
        if (!Files.isDirectory(child) && Files.exists(Declarations.fileBeside(child))) {
          own.add(Declarations.fileBeside(child));
        }
      }
    }
    return own;
  }

  /** The entries that {@link #submit} has stored for a golfer. */
  public List<StoredEntry> submittedBy(Golfer golfer) {
    return filesIn(pathsOf(golfer)).stream()
        .flatMap(file -> timeInName(file).map(time -> new StoredEntry(golfer, file, time)).stream())
        .toList();
  }

  /** The files of {@link #all}, without the cost of dating them. */
  public List<Path> files() {
    return filesIn(children());
  }

  private static List<Path> filesIn(Collection<Path> children) {
    List<Path> files = new ArrayList<>();
    for (Path child : children) {
      boolean nested = Files.isDirectory(Disk.refuseLink(child));
      for (Path file : nested ? Disk.list(child).values() : List.of(child)) {
        if (isSource(Disk.name(file)) && Files.isRegularFile(Disk.refuseLink(file))) {
          files.add(file);
        }
      }
    }
    return files;
  }

  /**
   * The paths, from this folder, of all that is neither an entry nor known to belong beside one.
   */
  public List<String> strays() {
    return children().parallelStream()
        .flatMap(
            child ->
                Files.isDirectory(child) ? Disk.list(child).values().stream() : Stream.of(child))
        .filter(file -> !BELONGS.matcher(Disk.name(file)).matches() || Files.isDirectory(file))
        .map(file -> folder.relativize(file).toString())
        .toList();
  }

  private static boolean isSource(String name) {
    return name.regionMatches(true, name.length() - SOURCE.length(), SOURCE, 0, SOURCE.length());
  }

  /** Every entry, for a caller that needs no dates. */
  public List<StoredEntry> allUndated() {
    return files().stream().map(this::undated).toList();
  }

  /** One of the {@link #files}, for a caller that needs no date. */
  public StoredEntry undated(Path file) {
    Path parent = Disk.parent(file);
    return new StoredEntry(golferOf(parent.equals(folder) ? file : parent), file, Instant.EPOCH);
  }

  private Collection<Path> children() {
    Disk.refuseLink(Disk.parent(folder));
    return Disk.list(Disk.refuseLink(folder)).values();
  }

  private static Golfer golferOf(Path child) {
    String name = Disk.name(child);
    String bare = isSource(name) ? name.substring(0, name.length() - SOURCE.length()) : name;
    return new Golfer(Normalizer.normalize(bare, Normalizer.Form.NFC));
  }

  /** Stores an entry under its time of receipt, whole or not at all, and never over another. */
  public StoredEntry submit(
      Golfer golfer, EntryText text, Declarations declarations, Instant received) {
    Golfer checked = Golfer.parse(golfer.name());
    Disk.requireWritable(folder);
    Path home = homeOf(checked);
    try {
      makeFolder();
      Disk.makeFolder(home);
      Instant time = received.truncatedTo(ChronoUnit.MILLIS);
      while (!store(home.resolve(DatedName.FORMAT.format(time)), text, declarations)) {
        time = time.plusMillis(1);
      }
      return new StoredEntry(checked, home.resolve(DatedName.FORMAT.format(time)), time);
    } catch (IOException e) {
      throw Disk.cannotWrite(home, e);
    }
  }

  private Path homeOf(Golfer golfer) {
    Path home = Disk.child(folder, golfer.name());
    for (Path child : children()) {
      String existing = golferOf(child).name();
      if (existing.equals(golfer.name())) {
        home = Files.isDirectory(child) ? child : home;
      } else if (existing.equalsIgnoreCase(golfer.name())) {
        throw new UsageException(
            "There is already a golfer called "
                + existing
                + ". Use that spelling if it is you, or choose another name.");
      }
    }
    return home;
  }

  /**
   * Creating the sidecar claims the name, so of all the writers in one millisecond only one wins.
   */
  private static boolean store(Path file, EntryText text, Declarations declarations)
      throws IOException {
    Path sidecar = Disk.sibling(file, ".toml");
    if (Files.exists(file, NOFOLLOW_LINKS)) {
      // The same submission, sent again by one who never heard that it was stored.
      return holds(file, text.text()) && holds(sidecar, declarations.toToml());
    }
    try {
      Disk.create(sidecar, declarations.toToml().getBytes(UTF_8));
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
    try {
      Disk.sync(Disk.parent(file));
      AtomicFile.write(file, text.text().getBytes(UTF_8));
    } catch (IOException e) {
      Files.deleteIfExists(sidecar);
      throw e;
    }
    return true;
  }

  private static boolean holds(Path file, String text) throws IOException {
    return Files.isRegularFile(file, NOFOLLOW_LINKS)
        && MoreFiles.asByteSource(file).contentEquals(ByteSource.wrap(text.getBytes(UTF_8)));
  }

  /** The {@link StoredEntry#retirementKey}s of the entries that are no longer expected to pass. */
  public Set<String> retired() {
    Path file = Disk.refuseLink(folder.resolve(RETIRED));
    Set<String> keys = new TreeSet<>();
    if (Files.exists(Disk.confine(file, Disk.parent(folder)))) {
      TextFile.text(file, MAX_RETIRED_MIB).lines().map(String::strip).forEach(keys::add);
      keys.remove("");
    }
    return keys;
  }

  /** Adds to the retired keys. */
  public void retire(Collection<String> keys) {
    Disk.requireWritable(folder);
    // The threads of a server share this file, and each must see what the last one wrote.
    synchronized (Entries.class) {
      Set<String> all = new TreeSet<>(retired());
      try {
        if (all.addAll(keys)) {
          makeFolder();
          AtomicFile.write(
              folder.resolve(RETIRED), (String.join("\n", all) + "\n").getBytes(UTF_8));
        }
      } catch (IOException e) {
        throw Disk.cannotWrite(folder.resolve(RETIRED), e);
      }
    }
  }

  private void makeFolder() throws IOException {
    Disk.makeFolder(Disk.parent(folder));
    Disk.makeFolder(folder);
  }
}
