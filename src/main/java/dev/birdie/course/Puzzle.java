package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Settings;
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
import java.util.stream.Stream;

/**
 * All of a puzzle that can change a verdict, as it was when it was read: its settings, programs and
 * cases. It is immutable, so its fingerprint always describes what it judges by.
 *
 * @param files where the programs were read from
 * @param answered the cases that have an answer, even while others lack one
 * @param unanswered the {@code .in} files that have no answer yet
 * @param hashes are worked out on first use
 */
public record Puzzle(
    String name,
    Path directory,
    Path caseDirectory,
    Settings settings,
    Map<Role, EntryText> programs,
    Map<Role, Path> files,
    Declarations solverDeclarations,
    List<TestCase> answered,
    List<Path> unanswered,
    Supplier<Hashes> hashes) {
  private static final int MAX_STATEMENT_MIB = 4;

  /**
   * What a puzzle's content hashes to.
   *
   * @param rules of the settings and programs
   * @param cases of each answered case and its label, in order
   */
  public record Hashes(String rules, List<String> cases, String whole) {}

  /** The settings follow from what was {@code stated}. */
  static Puzzle read(String name, Path directory, Path cases, Settings settings, String stated) {
    Map<Role, Path> files = new EnumMap<>(Role.class);
    for (Role role : Role.values()) {
      fileIn(directory, role.fileName()).ifPresent(file -> files.put(role, file));
    }
    CaseFolder folder = CaseFolder.grouped(cases);
    CaseSnapshot snapshot = new CaseSnapshot(folder.cases());
    return of(
        name,
        directory,
        cases,
        settings,
        stated,
        files,
        snapshot.cases(),
        folder.unanswered(),
        snapshot::hashes);
  }

  /** A puzzle of no course, whose settings follow from what was {@code stated}. */
  public static Puzzle loose(
      String name,
      Path origin,
      Settings settings,
      String stated,
      Map<Role, Path> files,
      List<TestCase> cases) {
    return of(
        name,
        origin,
        origin,
        settings,
        stated,
        files,
        List.copyOf(cases),
        List.of(),
        () -> cases.stream().map(Puzzle::hash).toList());
  }

  private static Puzzle of(
      String name,
      Path directory,
      Path caseDirectory,
      Settings settings,
      String stated,
      Map<Role, Path> files,
      List<TestCase> answered,
      List<Path> unanswered,
      Supplier<List<String>> caseHashes) {
    Map<Role, EntryText> programs =
        ImmutableMap.copyOf(Maps.transformValues(files, EntryText::read));
    Path solver = files.get(Role.SOLVER);
    Declarations declared = solver == null ? Declarations.NONE : Declarations.beside(solver);
    return new Puzzle(
        name,
        directory,
        caseDirectory,
        settings,
        programs,
        Map.copyOf(files),
        declared,
        answered,
        unanswered,
        Suppliers.memoize(() -> hash(stated + declared.toToml(), programs, caseHashes.get())));
  }

  /** Whether options stand for it, and no course. */
  public boolean isLoose() {
    return directory.equals(caseDirectory);
  }

  /** Whether its new inputs are only made like its examples, and so may not be valid. */
  public boolean guessesInputs() {
    return isLoose() && has(Role.SOLVER) && !has(Role.GENERATOR);
  }

  public boolean has(Role role) {
    return programs.containsKey(role);
  }

  public Optional<EntryText> program(Role role) {
    return Optional.ofNullable(programs.get(role));
  }

  /** Where a program is, or would be. */
  public Path fileOf(Role role) {
    return files.containsKey(role) ? files.get(role) : directory.resolve(role.fileName());
  }

  /** A broken course: one of the puzzle's programs did {@code what}. */
  public BrokenCourseException fault(Role role, String what) {
    String advice =
        !isLoose()
            ? "The course is broken: fix that file."
            : role == Role.SOLVER && guessesInputs()
                ? "Fix that file. If an input that was made like the examples is not valid, add --generator."
                : "Fix that file.";
    return new BrokenCourseException(fileOf(role) + " " + what.strip() + "\n" + advice);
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

  /** Whether new inputs can be made, and answered, for a thorough verdict. */
  public boolean hasProvingSet() {
    return has(Role.SOLVER) && (makesInputs() || canVaryInputs()) && settings.proving().cases() > 0;
  }

  /** Every stored case, by group and then in the natural order of names. */
  public List<TestCase> cases() {
    if (!unanswered().isEmpty()) {
      Path input = unanswered().get(0);
      String answer = Disk.name(Disk.sibling(input, ".ans"));
      throw new BrokenCourseException(
          input + " has no answer. Write " + answer + " beside it, or delete it.");
    }
    if (answered().isEmpty() && isLoose() && !has(Role.GENERATOR)) {
      throw new UsageException("There is no input to try. Add --tests PATH or --generator FILE.");
    }
    if (answered().isEmpty() && !isLoose()) {
      Path place = caseDirectory.resolve(Group.OFFICIAL.toString());
      throw new BrokenCourseException(
          name + " has no cases. Put NAME.in and NAME.ans files in " + place + ".");
    }
    return answered();
  }

  /** A hash of everything here that can change a verdict. */
  public String fingerprint() {
    return hashes.get().whole();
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

  private static String hash(TestCase stored) {
    List<HashCode> parts =
        Stream.of(stored.label().getBytes(UTF_8), stored.input(), stored.expected())
            .map(Hashing.sha256()::hashBytes)
            .toList();
    return Hashing.sha256().hashString(parts.toString(), UTF_8).toString();
  }

  private static Hashes hash(String stated, Map<Role, EntryText> programs, List<String> cases) {
    Hasher hasher = Hashing.sha256().newHasher().putString(stated, UTF_8);
    for (Role role : EnumSet.complementOf(EnumSet.of(Role.EXPLAINER))) {
      hasher.putString(
          role + (programs.containsKey(role) ? programs.get(role).digest() : ""), UTF_8);
    }
    String rules = hasher.hash().toString();
    return new Hashes(rules, cases, Hashing.sha256().hashString(rules + cases, UTF_8).toString());
  }

  private Optional<Path> own(String fileName) {
    return isLoose() ? Optional.empty() : fileIn(directory, fileName);
  }

  private static Optional<Path> fileIn(Path directory, String fileName) {
    Path file = Disk.confine(directory.resolve(fileName), Disk.parent(directory));
    return Files.exists(file) ? Optional.of(file) : Optional.empty();
  }
}
