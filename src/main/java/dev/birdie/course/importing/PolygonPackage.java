package dev.birdie.course.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.birdie.convention.Delivery;
import dev.birdie.course.Course;
import dev.birdie.course.Role;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.course.importing.PackageSubmission.Demand;
import dev.birdie.course.importing.PackageSubmission.Prospect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A problem as Codeforces' Polygon packs it. */
final class PolygonPackage {
  static final String FILE = "problem.xml";

  private static final int HELPER_SECONDS = 60;

  /** The verdicts of which a solution with each tag must get one; none if any failure will do. */
  private static final Map<String, List<String>> FAILING_TAGS =
      Map.of(
          "rejected", List.of(),
          "wrong-answer", List.of("wrong-answer"),
          "presentation-error", List.of("wrong-answer"),
          "time-limit-exceeded", List.of("time-limit"),
          "memory-limit-exceeded", List.of("memory-limit"),
          "time-limit-exceeded-or-memory-limit-exceeded", List.of("time-limit", "memory-limit"));

  private final PackageFiles files;
  private final XmlElement problem;
  private final XmlElement judging;
  private final XmlElement testset;
  private final List<String> resources = new ArrayList<>();

  PolygonPackage(PackageFiles files) {
    this.files = files;
    problem = XmlElement.read(files, FILE);
    judging = problem.first("judging").orElseThrow(() -> problem.error("has no <judging>"));
    List<XmlElement> testsets = judging.all("testset");
    testset =
        testsets.stream()
            .min(Comparator.comparing(each -> !each.attribute("name").equals("tests")))
            .orElseThrow(() -> judging.error("has no <testset>"));
    testsets.stream()
        .filter(other -> !other.equals(testset))
        .forEach(
            other ->
                files.notes().skip(other.attribute("name"), "only the main test set is judged."));
    if (!judging.attribute("run-count").matches("1?")) {
      throw files.unsupported("a Polygon problem that runs a solution more than once");
    }
    for (XmlElement resource : problem.all("files/resources/file")) {
      resources.add(resource.attribute("path"));
      if (resource.all("assets/asset").stream()
          .anyMatch(asset -> asset.attribute("name").equals("solution"))) {
        throw files.unsupported(
            "a grader that is built with every solution (" + resource.attribute("path") + ")");
      }
    }
  }

  Optional<String> shortName() {
    return Optional.of(problem.attribute("short-name")).filter(name -> !name.isEmpty());
  }

  Imported into(Course course, String name) {
    PolygonTests tests =
        new PolygonTests(files, testset, problem.first("assets/interactor").isPresent());
    try (StagedPuzzle staged = course.stage(name)) {
      String title =
          englishFirst("names/name").map(each -> each.attribute("value")).findFirst().orElse(name);
      List<String> statements =
          englishFirst("statements/statement").map(each -> each.attribute("path")).toList();
      new Statement(files, statements, UnaryOperator.identity()).writeTo(staged, title, "", FILE);
      SettingsText settings = new SettingsText(title, Delivery.STDIN);
      settings.storedCasesOnly();
      addPrograms(staged, settings, tests);
      settings.score(tests.scoredGroups());
      setLimits(settings, tests.cases());
      settings.writeTo(staged);
      Submissions submissions = new Submissions(files, staged, UnaryOperator.identity());
      submissions.copy(solutions());
      tests.cases().forEach(each -> each.copyTo(staged, files));
      staged.install();
      return submissions.summary(name, tests.cases().size());
    }
  }

  private Stream<XmlElement> englishFirst(String path) {
    return problem.all(path).stream()
        .sorted(Comparator.comparing(each -> !each.attribute("language").equals("english")));
  }

  private void addPrograms(StagedPuzzle staged, SettingsText settings, PolygonTests tests) {
    PuzzlePrograms programs = new PuzzlePrograms(files, staged, UnaryOperator.identity());
    XmlElement checker =
        problem.first("assets/checker").orElseThrow(() -> problem.error("has no <checker>"));
    if (!checker.attribute("type").matches("(testlib)?")) {
      throw files.unsupported("a checker of type " + checker.attribute("type"));
    }
    PackageProgram source = referee(checker);
    if (judging.attribute("treat-points-from-checker-as-percent").equals("true")
        && new String(files.bytes(source.path()), ISO_8859_1).contains("quitp")) {
      throw files.unsupported("a checker whose points are percentages");
    }
    programs.addReferee(Role.CHECKER, source);
    problem
        .first("assets/interactor")
        .ifPresent(each -> programs.addReferee(Role.INTERACTOR, referee(each)));
    settings.set("protocol", "testlib");
    List<PackageProgram> validators =
        Stream.of("assets/validators/validator", "assets/validator")
            .flatMap(path -> problem.all(path).stream())
            .flatMap(each -> unlessPython2(each).stream())
            .toList();
    if (!programs.addValidators(validators).isEmpty()) {
      tests.setValidatorArguments(settings);
    }
    for (String key : List.of("input-file", "output-file")) {
      if (!judging.attribute(key).matches("|std(in|out)")) {
        settings.set(key, judging.attribute(key));
      }
    }
  }

  private void setLimits(SettingsText settings, List<PackageCase> cases) {
    double millis =
        testset.number(
            "time-limit", testset.text("time-limit"), 1, ProblemYaml.DAY_SECONDS * 1000.0);
    settings.time(millis / 1000, cases.size());
    settings.memory(
        (long) testset.number("memory-limit", testset.text("memory-limit"), 1, 1L << 36) >> 20);
    settings.roomFor(PackageCase.largestAnswer(files, cases));
    settings.limit("helper-time", HELPER_SECONDS);
  }

  private List<PackageSubmission> solutions() {
    List<PackageSubmission> all = new ArrayList<>();
    for (XmlElement solution : problem.all("assets/solutions/solution")) {
      String tag = solution.attribute("tag");
      List<String> verdicts = FAILING_TAGS.getOrDefault(tag, List.of());
      Prospect prospect =
          tag.matches("main|accepted")
              ? Prospect.PASSES
              : FAILING_TAGS.containsKey(tag) ? Prospect.FAILS : Prospect.UNSTATED;
      List<Demand> demands = verdicts.isEmpty() ? List.of() : List.of(Demand.requiring(verdicts));
      unlessPython2(solution)
          .ifPresent(
              program ->
                  all.add(
                      new PackageSubmission(
                          program, tag, prospect, demands, tag.equals("main"), path -> false)));
    }
    return all;
  }

  private PackageProgram referee(XmlElement asset) {
    return unlessPython2(asset)
        .orElseThrow(() -> files.unsupported("a checker or an interactor in Python 2"));
  }

  /** Only its type tells such a file from one in Python 3. */
  private Optional<PackageProgram> unlessPython2(XmlElement asset) {
    XmlElement source = asset.first("source").orElseThrow(() -> asset.error("has no <source>"));
    if (source.attribute("type").matches("python\\.(pypy)?2.*")) {
      files.notes().skip(source.attribute("path"), "Birdie does not run Python 2.");
      return Optional.empty();
    }
    return Optional.of(PackageProgram.withHeaders(files, source.attribute("path"), resources));
  }
}
