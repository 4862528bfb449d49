package dev.birdie.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.io.Resources;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.settings.Document;
import dev.birdie.course.settings.Round;
import dev.birdie.course.settings.Settings;
import dev.birdie.course.settings.SettingsFile;
import dev.birdie.course.settings.Toml;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import dev.birdie.files.FileStamp;
import dev.birdie.source.BadInputException;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.Spelling;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A folder of puzzles, cases and entries. */
public final class Course {
  static final String REFERENCE = "reference";
  static final String TESTCASES = "testcases";
  static final String GOLF = Entries.TOP_FOLDER;
  static final List<String> FOLDERS = List.of(GOLF, TESTCASES, REFERENCE);

  private static final List<String> STARTER_PROGRAMS =
      List.of(SettingsFile.NAME, "README.md", "Solver.java", "wrong/first-plus-last.java");
  private static final List<String> STARTER_CASES =
      List.of("pair.in", "pair.ans", "several.in", "several.ans");

  /** An empty file in a puzzle's folder. */
  static final String DRAFT_MARK = "DRAFT";

  private final Path root;
  private final Supplier<Round> round;

  private Course(Path root) {
    Path top = root.toAbsolutePath().normalize();
    this.root = top;
    round = () -> BrokenCourseException.whileReading(() -> Round.read(top));
  }

  private Course(Path root, Supplier<Round> round) {
    this.root = root;
    this.round = round;
  }

  /** The course whose top folder this is. */
  public static Course at(Path root) {
    if (!Files.isDirectory(root.resolve(REFERENCE))) {
      throw new UsageException(
          root
              + " is not a course: it has no reference folder. Check the path, or run birdie init.");
    }
    return new Course(root);
  }

  /** The nearest course at or above the folder. */
  public static Optional<Course> nearest(Path folder) {
    for (Path root = folder.toAbsolutePath().normalize(); root != null; root = root.getParent()) {
      if (isCourse(root)) {
        return Optional.of(new Course(root));
      }
    }
    return Optional.empty();
  }

  private static boolean isCourse(Path root) {
    Path reference = root.resolve(REFERENCE);
    if (!Files.isDirectory(reference) || !Files.isReadable(reference)) {
      return false;
    }
    return Disk.list(reference).values().stream()
            .anyMatch(folder -> Files.exists(folder.resolve(SettingsFile.NAME)))
        || (Files.isDirectory(root.resolve(TESTCASES)) && Files.isDirectory(root.resolve(GOLF)));
  }

  /** Makes the folder a course, keeping whatever is in it. */
  public static Course create(Path root) {
    Disk.requireWritable(root);
    try {
      for (String name : FOLDERS) {
        Path folder = Disk.makeFolder(root.resolve(name));
        if (Disk.list(folder).isEmpty()) {
          // Git does not keep an empty folder.
          addLines(folder.resolve(".gitkeep"));
        }
      }
      addLines(root.resolve(".gitignore"), ".birdie/", ".birdie-*.tmp");
      addLines(root.resolve(".gitattributes"), "golf/** -text", "testcases/** -text");
    } catch (IOException e) {
      throw Disk.cannotWrite(root, e);
    }
    return new Course(root);
  }

  private static void addLines(Path file, String... lines) throws IOException {
    String old = Files.exists(Disk.refuseLink(file)) ? Files.readString(file, ISO_8859_1) : "";
    StringBuilder added = new StringBuilder();
    for (String line : lines) {
      if (old.lines().noneMatch(line::equals)) {
        boolean lastLineIsOpen = added.isEmpty() && !old.isEmpty() && !old.endsWith("\n");
        added.append(lastLineIsOpen ? "\n" : "").append(line).append('\n');
      }
    }
    Files.writeString(file, added, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  /** The top folder, as an absolute path. */
  public Path root() {
    return root;
  }

  /** The folder for what git does not track; it may not exist yet. */
  public Path stateDir() {
    return Disk.refuseLink(root.resolve(".birdie"));
  }

  /** Reads the settings of the course as a whole. */
  public Round round() {
    return round.get();
  }

  /** Whether the round's end has come. */
  public boolean isOver() {
    return round().hasEnded(Instant.now());
  }

  /** The same course, with another way to those settings. */
  public Course withRound(Supplier<Round> other) {
    return new Course(root, other);
  }

  /**
   * Whether golfers may be looking at its puzzles: it has started, and has been served or has
   * dates.
   */
  boolean isInPlay() {
    boolean wasServed = Files.exists(seedSaltFile());
    try {
      Round now = round();
      return now.hasStarted(Instant.now())
          && (wasServed || now.start().isPresent() || now.end().isPresent());
    } catch (BrokenCourseException unknown) {
      return true;
    }
  }

  /** Whether a puzzle is kept from golfers, and out of the overall ranking. */
  public boolean isDraft(String puzzle) {
    return Files.exists(folderOf(REFERENCE, puzzle).resolve(DRAFT_MARK), NOFOLLOW_LINKS);
  }

  public void setDraft(String puzzle, boolean isDraft) {
    Path mark =
        Disk.confine(folderOf(REFERENCE, known(puzzle)), root.resolve(REFERENCE))
            .resolve(DRAFT_MARK);
    try {
      if (isDraft) {
        AtomicFile.write(mark, new byte[0]);
      } else {
        Files.deleteIfExists(mark);
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(mark, e);
    }
  }

  /** The {@link #puzzleNames} that are no drafts. */
  public List<String> publishedNames() {
    return puzzleNames().stream().filter(name -> !isDraft(name)).toList();
  }

  /** The names of the puzzles, in natural order, including any that has lost its settings. */
  public List<String> puzzleNames() {
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, Path> folder : Disk.list(root.resolve(REFERENCE)).entrySet()) {
      if (Files.exists(folder.getValue().resolve(SettingsFile.NAME), NOFOLLOW_LINKS)
          || Files.exists(folder.getValue().resolve(Role.SOLVER.fileName()))) {
        names.add(folder.getKey());
      }
    }
    return names;
  }

  /** Reads a puzzle: its settings, programs and cases. */
  public Puzzle puzzle(String name) {
    known(name);
    return BrokenCourseException.whileReading(
        () -> {
          Document toml = settingsFile(name);
          Path directory = folderOf(REFERENCE, name);
          Path cases = folderOf(TESTCASES, name);
          return Puzzle.read(name, directory, cases, SettingsFile.read(toml, name), toml.content());
        });
  }

  /** Reads a puzzle's settings alone. */
  public Settings settings(String puzzle) {
    known(puzzle);
    return BrokenCourseException.whileReading(
        () -> SettingsFile.read(settingsFile(puzzle), puzzle));
  }

  private Document settingsFile(String puzzle) {
    Path reference = root.resolve(REFERENCE);
    Path file = Disk.confine(folderOf(REFERENCE, puzzle), reference).resolve(SettingsFile.NAME);
    if (!Files.isRegularFile(Disk.confine(file, reference))) {
      throw new BadInputException(
          file + " is missing. Create it; an empty file gives the default settings.");
    }
    return Toml.open(file);
  }

  /** The stamps of every file that a puzzle and its seeds are read from. */
  public Map<Path, FileStamp> stampsOf(String puzzle) {
    return FileStamp.under(
        root,
        List.of(folderOf(REFERENCE, known(puzzle)), folderOf(TESTCASES, puzzle), seedSaltFile()));
  }

  public Path seedSaltFile() {
    return stateDir().resolve("seed-salt");
  }

  /** The secret that the server makes for a course's seeds; empty if there is none. */
  public String seedSalt() {
    Path file = seedSaltFile();
    try {
      return Files.isRegularFile(file) ? Files.readString(file).strip() : "";
    } catch (IOException e) {
      throw new BrokenCourseException(
          file + " cannot be read. Run Birdie as the course's host.", e);
    }
  }

  Path folderOf(String top, String puzzle) {
    return Disk.child(root.resolve(top), puzzle);
  }

  /** Adds a small working puzzle for its author to edit. */
  public Puzzle createPuzzle(String name) {
    try (StagedPuzzle staged = stage(name)) {
      for (String file : STARTER_PROGRAMS) {
        staged.write(staged.directory().resolve(file), starter(file).replace("{name}", name));
      }
      for (String file : STARTER_CASES) {
        staged.write(staged.caseDirectory(Group.OFFICIAL).resolve(file), starter(file));
      }
      return staged.install();
    }
  }

  private static String starter(String file) {
    try {
      return Resources.toString(Resources.getResource(Course.class, "starter/" + file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts a new puzzle that stays out of sight until it is installed. */
  public StagedPuzzle stage(String name) {
    return new StagedPuzzle(this, name);
  }

  /** The entries stored for a puzzle. */
  public Entries entries(String puzzle) {
    return new Entries(folderOf(GOLF, known(puzzle)));
  }

  String known(String name) {
    List<String> names = puzzleNames();
    if (!names.contains(name)) {
      String advice =
          names.isEmpty() ? "Run birdie new to add the first." : Spelling.advice(name, names);
      throw new UsageException("This course has no puzzle called " + name + ". " + advice);
    }
    return name;
  }
}
