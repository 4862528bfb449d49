package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import dev.birdie.course.settings.SettingsFile;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * All of a puzzle that can change a verdict, as it was when it was read: its settings, programs and
 * cases. It is immutable, so its fingerprint always describes what it judges by.
 */
public final class Puzzle {
  private static final int MAX_STATEMENT_MIB = 4;

  private final String name;
  private final Path directory;
  private final Path caseDirectory;
  private final Settings settings;
  private final Map<Role, EntryText> programs = new EnumMap<>(Role.class);
  private final Declarations solverDeclarations;
  private final CaseFolder folder;
  private final CaseSnapshot snapshot;
  private final Supplier<String> fingerprint;

  /** The settings follow from what was {@code stated}. */
  Puzzle(String name, Path directory, Path caseDirectory, Settings settings, String stated) {
    fingerprint = Suppliers.memoize(() -> hash(stated));
    this.name = name;
    this.directory = directory;
    this.caseDirectory = caseDirectory;
    this.settings = settings;
    for (Role role : Role.values()) {
      own(role.fileName()).ifPresent(file -> programs.put(role, EntryText.read(file)));
    }
    solverDeclarations =
        has(Role.SOLVER) ? Declarations.beside(fileOf(Role.SOLVER)) : Declarations.NONE;
    folder = isPlainFolder() ? CaseFolder.plain(caseDirectory) : CaseFolder.grouped(caseDirectory);
    snapshot = new CaseSnapshot(folder.cases());
  }

  /** A puzzle with no programs, made of a plain folder of {@code .in} files and their answers. */
  public static Puzzle ofTests(Path folder, Rules rules) {
    if (!Files.isDirectory(folder)) {
      throw new UsageException(
          folder + " is not a folder. Name one that holds .in files with .ans or .out files.");
    }
    String name = Disk.name(folder.toAbsolutePath().normalize());
    return BrokenCourseException.whileReading(
        () -> new Puzzle(name, folder, folder, SettingsFile.defaults(name, rules), rules.name()));
  }

  public String name() {
    return name;
  }

  public Path directory() {
    return directory;
  }

  public Path caseDirectory() {
    return caseDirectory;
  }

  public Settings settings() {
    return settings;
  }

  public boolean has(Role role) {
    return programs.containsKey(role);
  }

  public Optional<EntryText> program(Role role) {
    return Optional.ofNullable(programs.get(role));
  }

  /** Where a program is, or would be. */
  public Path fileOf(Role role) {
    return directory.resolve(role.fileName());
  }

  public Declarations solverDeclarations() {
    return solverDeclarations;
  }

  public boolean makesInputs() {
    return has(Role.GENERATOR) || settings.shape().generates();
  }

  /** Whether it has generated cases: that takes a reference, and inputs to give it. */
  public boolean generatesCases() {
    return has(Role.SOLVER) && makesInputs();
  }

  /** Whether an input made by changing another can be known to be valid. */
  public boolean canVaryInputs() {
    // A generator may keep to rules that its shape does not state.
    return has(Role.VALIDATOR) || (settings.shape().generates() && !has(Role.GENERATOR));
  }

  /** Every stored case, by group and then in the natural order of names. */
  public List<TestCase> cases() {
    if (!unanswered().isEmpty()) {
      Path input = unanswered().get(0);
      String answer = Disk.name(Disk.sibling(input, ".ans"));
      throw new BrokenCourseException(
          input + " has no answer. Write " + answer + " beside it, or delete it.");
    }
    if (answered().isEmpty()) {
      Path place =
          isPlainFolder() ? caseDirectory : caseDirectory.resolve(Group.OFFICIAL.toString());
      throw new BrokenCourseException(
          name + " has no cases. Put NAME.in and NAME.ans files in " + place + ".");
    }
    return answered();
  }

  /** The cases that have an answer, even while others lack one. */
  public List<TestCase> answered() {
    return snapshot.cases();
  }

  /** The {@code .in} files that have no answer yet. */
  public List<Path> unanswered() {
    return folder.unanswered();
  }

  /** A hash of everything here that can change a verdict. */
  public String fingerprint() {
    return fingerprint.get();
  }

  /** Reads the statement in Markdown, which is empty if there is no README. */
  public String statement() {
    return BrokenCourseException.whileReading(
        () -> own("README.md").map(file -> TextFile.text(file, MAX_STATEMENT_MIB)).orElse(""));
  }

  /** Lists the entries that the cases must reject. */
  public List<Path> wrongEntries() {
    return BrokenCourseException.whileReading(
        () ->
            own("wrong").map(Disk::list).orElse(Map.of()).values().stream()
                .filter(
                    file -> Disk.name(Disk.confine(file, Disk.parent(directory))).endsWith(".java"))
                .toList());
  }

  private String hash(String stated) {
    Hasher hasher = Hashing.sha256().newHasher();
    hasher.putString(stated + solverDeclarations.toToml(), UTF_8);
    for (Role role : EnumSet.complementOf(EnumSet.of(Role.EXPLAINER))) {
      hasher.putString(role + program(role).map(EntryText::digest).orElse(""), UTF_8);
    }
    snapshot.addTo(hasher);
    return hasher.hash().toString();
  }

  private boolean isPlainFolder() {
    return directory.equals(caseDirectory);
  }

  private Optional<Path> own(String fileName) {
    Path file = directory.resolve(fileName);
    return !isPlainFolder() && Files.exists(Disk.confine(file, Disk.parent(directory)))
        ? Optional.of(file)
        : Optional.empty();
  }
}
