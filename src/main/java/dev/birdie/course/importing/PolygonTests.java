package dev.birdie.course.importing;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.birdie.course.settings.GroupScoring;
import dev.birdie.course.settings.GroupScoring.Aggregate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The cases of a Polygon test set, with their groups and points. */
final class PolygonTests {
  private static final Pattern PATH = Pattern.compile("[^%]*%(0[1-9])?d[^%]*");
  private static final double MOST_POINTS = 1e12;

  /** The {@code group} is Polygon's name for it, or empty. */
  private record PolygonTest(PackageCase stored, String group, double points) {
    String folder() {
      return TestData.parentOf(stored.path());
    }
  }

  private final PackageFiles files;
  private final XmlElement testset;
  private final List<PolygonTest> tests = new ArrayList<>();

  PolygonTests(PackageFiles files, XmlElement testset, boolean isInteractive) {
    this.files = files;
    this.testset = testset;
    List<XmlElement> listed = testset.all("tests/test");
    if (listed.isEmpty()) {
      throw testset.error("has no tests");
    }
    String inputs = pattern("input-path-pattern");
    String answers = pattern("answer-path-pattern");
    Map<String, String> folders = new HashMap<>();
    FileNames names = new FileNames();
    for (XmlElement test : listed) {
      int number = tests.size() + 1;
      String input = required(String.format(Locale.ROOT, inputs, number));
      String answer = String.format(Locale.ROOT, answers, number);
      String group = test.attribute("group");
      String folder =
          group.isEmpty()
              ? ""
              : folders.computeIfAbsent(
                  group, name -> names.claim("group-" + name.replaceAll("[^\\w-]", "_")) + "/");
      String top = test.attribute("sample").equals("true") ? TestData.SAMPLE : TestData.SECRET;
      tests.add(
          new PolygonTest(
              new PackageCase(
                  String.format(Locale.ROOT, "%s/%s%02d", top, folder, number),
                  input,
                  isInteractive
                      ? Optional.of(answer).filter(files::has)
                      : Optional.of(required(answer))),
              group,
              points(test).orElse(0)));
    }
  }

  private String pattern(String name) {
    String pattern = testset.text(name);
    if (!PATH.matcher(pattern).matches()) {
      throw testset.error("has \"" + pattern + "\" for " + name);
    }
    return pattern;
  }

  private String required(String file) {
    if (!files.has(file)) {
      throw files.error(
          file,
          "is missing: a standard Polygon package leaves out generated tests and all answers. Download the full package, for Linux or Windows, or run doall.sh in this one.");
    }
    return file;
  }

  private static OptionalDouble points(XmlElement element) {
    String text = element.attribute("points");
    return text.isEmpty()
        ? OptionalDouble.empty()
        : OptionalDouble.of(element.number("points", text, 0, MOST_POINTS));
  }

  List<PackageCase> cases() {
    return Lists.transform(tests, PolygonTest::stored);
  }

  /** Polygon tells a validator the test set and the group. */
  void setValidatorArguments(SettingsText settings) {
    Map<String, List<String>> byCase = new HashMap<>();
    tests.forEach(test -> byCase.put(test.stored.path(), validatorLines(test.group)));
    settings.byCase(byCase, validatorLines(Iterables.getLast(tests).group), List.of());
  }

  private List<String> validatorLines(String group) {
    List<String> words = new ArrayList<>(List.of("--testset", testset.attribute("name")));
    words.addAll(group.isEmpty() ? List.of() : List.of("--group", group));
    return List.of(SettingsText.list("validator-arguments", words));
  }

  /** None if no test or group has points. */
  Map<String, GroupScoring> scoredGroups() {
    Map<String, XmlElement> stated = new HashMap<>();
    testset.all("groups/group").forEach(group -> stated.put(group.attribute("name"), group));
    Map<String, List<PolygonTest>> byGroup =
        tests.stream().collect(Collectors.groupingBy(PolygonTest::group));
    Map<String, GroupScoring> scored = new HashMap<>();
    byGroup.forEach(
        (name, members) -> {
          Optional<XmlElement> group = Optional.ofNullable(stated.get(name));
          List<String> required = new ArrayList<>();
          for (XmlElement dependency :
              group.map(own -> own.all("dependencies/dependency")).orElse(List.of())) {
            required.addAll(
                folders(byGroup.getOrDefault(dependency.attribute("group"), List.of())));
          }
          if (group
              .filter(own -> own.attribute("points-policy").equals("complete-group"))
              .isPresent()) {
            addWhole(scored, members, points(group.get()), required);
          } else {
            addEach(scored, members, required);
          }
        });
    boolean hasPoints =
        scored.values().stream()
            .anyMatch(group -> group.maxScore().orElse(0) + group.caseScore().orElse(0) > 0);
    return hasPoints ? scored : Map.of();
  }

  /** Its samples lie apart from its secret cases, so those get the points, and require them. */
  private static void addWhole(
      Map<String, GroupScoring> scored,
      List<PolygonTest> members,
      OptionalDouble points,
      List<String> required) {
    List<String> folders = folders(members);
    required.addAll(folders.subList(0, folders.size() - 1));
    double most = points.orElseGet(() -> members.stream().mapToDouble(PolygonTest::points).sum());
    scored.put(
        Iterables.getLast(folders),
        new GroupScoring(Aggregate.MIN, OptionalDouble.of(most), OptionalDouble.empty(), required));
  }

  /** Only a folder that holds no other group, and whose cases are worth the same, is one table. */
  private void addEach(
      Map<String, GroupScoring> scored, List<PolygonTest> members, List<String> required) {
    boolean isAlone = !members.get(0).group.isEmpty() || members.size() == tests.size();
    members.stream()
        .collect(Collectors.groupingBy(PolygonTest::folder))
        .forEach(
            (folder, inside) -> {
              boolean isEven =
                  isAlone && inside.stream().map(PolygonTest::points).distinct().count() == 1;
              for (PolygonTest test : inside) {
                scored.put(
                    isEven ? folder : test.stored.path(),
                    new GroupScoring(
                        Aggregate.SUM,
                        OptionalDouble.empty(),
                        OptionalDouble.of(test.points),
                        required));
              }
            });
  }

  private static List<String> folders(List<PolygonTest> members) {
    return members.stream().map(PolygonTest::folder).distinct().sorted().toList();
  }
}
