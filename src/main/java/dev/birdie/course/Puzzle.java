package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.birdie.course.settings.CaseGroup;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Settings;
import dev.birdie.course.settings.SettingsFile;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All of a puzzle that can change a verdict, as it was when it was read: its settings, programs and
 * cases. It is immutable, so its fingerprint always describes what it judges by.
 *
 * @param answered the cases that have an answer, even while others lack one
 * @param unanswered the {@code .in} files that have no answer yet
 * @param hashes are worked out on first use
 */
public record Puzzle(
    String name,
    Path directory,
    Path caseDirectory,
    Settings settings,
    Programs programs,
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
  public record Hashes(String rules, List<String> cases, String whole) {
    private static Hashes of(String rules, List<String> cases) {
      return new Hashes(rules, cases, Hashing.sha256().hashString(rules + cases, UTF_8).toString());
    }
  }

  /** The settings follow from what was {@code stated}. */
  static Puzzle read(String name, Path directory, Path cases, Settings settings, String stated) {
    Programs programs = Programs.in(directory);
    CaseFolder folder = CaseFolder.grouped(cases);
    CaseSnapshot snapshot = new CaseSnapshot(folder.cases());
    requireKnownGroups(directory, settings, snapshot.cases());
    programs.requireFitFor(settings.judging(), directory.resolve(SettingsFile.NAME));

    return of(
        name,
        directory,
        cases,
        settings,
        stated,
        programs,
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
        Programs.of(files),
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
      Programs programs,
      List<TestCase> answered,
      List<Path> unanswered,
      Supplier<List<String>> caseHashes) {
    CourseProgram solver = programs.byRole().get(Role.SOLVER);
    Declarations declared = solver == null ? Declarations.NONE : Declarations.beside(solver.path());
    return new Puzzle(
        name,
        directory,
        caseDirectory,
        isRefereed(settings, programs) ? settings.forProgramsOnStdin() : settings,
        programs,
        declared,
        answered,
        unanswered,
        Suppliers.memoize(() -> hash(stated + declared.toToml(), programs, caseHashes.get())));
  }

  /**
   * A misspelt group would leave its cases under the wrong rules. A clone may lack the secret ones.
   */
  private static void requireKnownGroups(Path directory, Settings settings, List<TestCase> cases) {
    for (CaseGroup group : settings.judging().groups()) {
      List<String> paths = new ArrayList<>(List.of(group.name()));
      group.scoring().ifPresent(scoring -> paths.addAll(scoring.requires()));
      for (String path : paths) {
        if (cases.stream().noneMatch(each -> each.isUnder(path))
            && cases.stream().anyMatch(each -> each.isUnder(path.replaceFirst("/.*", "")))) {
          throw new BadInputException(
              directory.resolve(SettingsFile.NAME)
                  + " names the group "
                  + path
                  + ", and no case lies there. Correct the name.");
        }
      }
    }
  }

  private static boolean isRefereed(Settings settings, Programs programs) {
    return programs.byRole().containsKey(Role.INTERACTOR) || settings.judging().passes() > 1;
  }

  /**
   * Whether one of its programs has a say in what an entry is given: as it runs, or in another
   * pass.
   */
  public boolean isRefereed() {
    return isRefereed(settings, programs);
  }

  /** This puzzle, with a text in the place of its reference. */
  public Puzzle withSolver(EntryText text, Declarations declared) {
    Map<Role, CourseProgram> byRole = new EnumMap<>(Role.class);
    byRole.putAll(programs.byRole());
    SortedMap<String, byte[]> files =
        new TreeMap<>(Map.of(Role.SOLVER.fileName(), text.text().getBytes(UTF_8)));
    byRole.put(
        Role.SOLVER,
        new CourseProgram(fileOf(Role.SOLVER), Role.SOLVER.baseName(), Language.JAVA, files));
    Programs with = new Programs(byRole, programs.validators(), programs.unused());
    Supplier<Hashes> hashed =
        Suppliers.memoize(
            () -> hash(hashes.get().rules() + declared.toToml(), with, hashes.get().cases()));
    return new Puzzle(
        name, directory, caseDirectory, settings, with, declared, answered, unanswered, hashed);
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
    return programs.byRole().containsKey(role);
  }

  public Optional<CourseProgram> program(Role role) {
    return Optional.ofNullable(programs.byRole().get(role));
  }

  public List<CourseProgram> validators() {
    return programs.validators();
  }

  /** Where a program is, or would be. */
  public Path fileOf(Role role) {
    return program(role)
        .map(CourseProgram::path)
        .orElseGet(() -> directory.resolve(role.fileName()));
  }

  /** A broken course: one of the puzzle's programs did {@code what}. */
  public BrokenCourseException fault(Role role, String what) {
    return fault(fileOf(role), what);
  }

  /** The same, of the program at this path. */
  public BrokenCourseException fault(Path program, String what) {
    String advice =
        !isLoose()
            ? "The course is broken: fix that file."
            : program.equals(fileOf(Role.SOLVER)) && guessesInputs()
                ? "Fix that file. If an input that was made like the examples is not valid, add --generator."
                : "Fix that file.";
    return new BrokenCourseException(program + " " + what.strip() + "\n" + advice);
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

  public boolean hasSecretCases() {
    return answered.stream().anyMatch(TestCase::isSecret);
  }

  /** The same puzzle, as if only these of its cases were stored. */
  public Puzzle withOnly(Predicate<TestCase> wanted) {
    List<Integer> kept =
        IntStream.range(0, answered.size())
            .filter(at -> wanted.test(answered.get(at)))
            .boxed()
            .toList();
    return new Puzzle(
        name,
        directory,
        caseDirectory,
        settings,
        programs,
        solverDeclarations,
        kept.stream().map(answered::get).toList(),
        unanswered,
        Suppliers.memoize(
            () ->
                Hashes.of(
                    hashes.get().rules(), kept.stream().map(hashes.get().cases()::get).toList())));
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

  private static Hashes hash(String stated, Programs programs, List<String> cases) {
    String rules = Hashing.sha256().hashString(stated + programs.digest(), UTF_8).toString();
    return Hashes.of(rules, cases);
  }

  private Optional<Path> own(String fileName) {
    return isLoose()
        ? Optional.empty()
        : Optional.of(Disk.confine(directory.resolve(fileName), Disk.parent(directory)))
            .filter(Files::exists);
  }
}
