package dev.birdie;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter().importPath(Path.of("target/classes/dev/birdie"));

  private static final List<String> LAYERS =
      List.of(
          "shape source files sandbox worker convention",
          "course engine",
          "judge",
          "rank hunt trim bench watch",
          "report",
          "cli web junit");

  private static String[] packages(List<String> layers) {
    return layers.stream()
        .flatMap(layer -> Stream.of(layer.split(" ")))
        .map(name -> "dev.birdie." + name + "..")
        .toArray(String[]::new);
  }

  @Test
  void eachLayerUsesOnlyThoseBeforeIt() {
    for (int i = 1; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(0, i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i, LAYERS.size())))
          .check(CLASSES);
    }
  }

  @Test
  void everyPackageIsInALayerAndNoneIsInACycle() {
    noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(CLASSES);
    slices().matching("dev.birdie.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void judgingNeedsNoDatabaseAndNoWebStack() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(LAYERS.subList(0, 3)))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "org.sqlite..", "org.jdbi..", "io.javalin..")
        .check(CLASSES);
  }

  @Test
  void javacRunsOnlyInWorkers() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.birdie.worker..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.sun.source..", "javax.tools..")
        .check(CLASSES);
  }
}
