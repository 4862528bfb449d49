package dev.birdie;

import static com.google.common.truth.Truth.assertThat;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds what docs/architecture.md claims, whose table of packages it reads. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPath(Path.of("target/classes/dev/birdie"));

  /** Public for the launcher, a worker's command line, JMH, rewritten bytecode or a user. */
  private static final String NAMED_FROM_OUTSIDE =
      ".*\\.(Birdie|FirstUse|TrainingRun|\\w+Main|CaseBenchmark|Counters|BirdieTests|shim\\.\\w+|templates\\..*)";

  private static String page() throws IOException {
    return Files.readString(Path.of("docs/architecture.md"));
  }

  private static List<String> rows() throws IOException {
    String table = page().split("## Packages")[1].split("\n## ")[0];
    return table
        .lines()
        .filter(line -> line.startsWith("| `"))
        .map(line -> line.split("\\|")[1])
        .toList();
  }

  private static String[] packages(List<String> rows) {
    return rows.stream()
        .flatMap(row -> Stream.of(row.replaceAll("[` ]", "").split(",")))
        .map(name -> "dev.birdie." + name + "..")
        .toArray(String[]::new);
  }

  private static List<JavaClass> named() {
    return CLASSES.stream().filter(type -> type.getSimpleName().matches("[A-Z]\\w*")).toList();
  }

  @Test
  void eachRowUsesOnlyItselfAndTheRowsAboveIt() throws IOException {
    List<String> rows = rows();
    assertThat(rows.size()).isAtLeast(9);
    for (int i = 1; i < rows.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(rows.subList(0, i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(rows.subList(i, rows.size())))
          .check(CLASSES);
    }
  }

  @Test
  void everyPackageIsInARowAndNoneIsInACycle() throws IOException {
    noClasses().should().resideOutsideOfPackages(packages(rows())).check(CLASSES);
    slices().matching("dev.birdie.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyTheServerHasADatabaseOrAWebStack() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.birdie.web..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.sql..", "org.sqlite..", "org.jdbi..", "io.javalin..", "gg.jte..", "org.slf4j..")
        .check(CLASSES);
  }

  @Test
  void javacAndBytecodeStayInWorkers() {
    noClasses()
        .that(resideOutsideOfPackage("dev.birdie.worker..").or(resideInAPackage("..protocol")))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.sun.source..", "javax.tools..", "org.objectweb..")
        .check(CLASSES);
  }

  @Test
  void aWorkerIsKnownOnlyByItsProtocol() {
    noClasses()
        .that(resideOutsideOfPackage("dev.birdie.worker..").or(resideInAPackage("..protocol")))
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.birdie.worker..").and(resideOutsideOfPackage("..protocol")))
        .check(CLASSES);
  }

  @Test
  void onlyAFrontDoorReadsTheEnvironment() {
    assertThat(callersOf("java.lang.System.getenv")).containsExactly("Environment");
    assertThat(callersOf("dev.birdie.engine.Environment.ofThisProcess"))
        .containsExactly("Birdie", "ResidentMain", "FirstUse", "TrainingRun", "Engine");
    assertThat(callersOf("dev.birdie.engine.Engine.start()")).containsExactly("BirdieTests");
  }

  @Test
  void oneLoopTestsAnEntryAndOneClassReplacesAFile() {
    assertThat(callersOf("dev.birdie.judge.AnswerCheck.feedback"))
        .containsExactly("Scoring", "Tester");
    assertThat(callersOf("dev.birdie.judge.binding.CaseRunner.callInTurn"))
        .containsExactly("Scoring");
    assertThat(callersOf("dev.birdie.shape.Shape.shrink")).contains("Shrinker");
    assertThat(callersOf("dev.birdie.files.Disk.temporaryIn")).containsExactly("AtomicFile");
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(named().stream().map(JavaClass::getSimpleName).toList()).containsNoDuplicates();
  }

  @Test
  void aTypeIsPublicOnlyIfAnotherPackageNeedsIt() {
    Stream<String> needless =
        named().stream()
            .filter(
                type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
            .filter(type -> !type.getName().matches(NAMED_FROM_OUTSIDE))
            .filter(type -> !isUsedFromAnotherPackage(type))
            .map(JavaClass::getName);

    assertThat(needless).isEmpty();
  }

  @Test
  void everyClassThatThePageNamesExists() throws IOException {
    Set<String> known = named().stream().map(JavaClass::getSimpleName).collect(Collectors.toSet());
    Stream<String> cited =
        Pattern.compile("`(?:[a-z.]+\\.)?([A-Z][a-z]\\w*)[`.]")
            .matcher(page().split("## Tests")[0])
            .results()
            .map(match -> match.group(1));

    assertThat(
            cited.filter(name -> !known.contains(name) && !name.matches("ProcessBuilder|\\w+Test")))
        .isEmpty();
  }

  private static boolean isUsedFromAnotherPackage(JavaClass type) {
    Stream<JavaClass> users =
        named().stream()
            .filter(part -> (part.getName() + "$").startsWith(type.getName() + "$"))
            .flatMap(part -> part.getDirectDependenciesToSelf().stream())
            .map(Dependency::getOriginClass);
    return users.anyMatch(user -> !user.getPackageName().equals(type.getPackageName()));
  }

  private static Set<String> callersOf(String method) {
    return CLASSES.stream()
        .flatMap(type -> type.getAccessesFromSelf().stream())
        .filter(access -> access.getTarget().getFullName().startsWith(method))
        .map(access -> access.getOriginOwner().getSimpleName())
        .collect(Collectors.toSet());
  }
}
