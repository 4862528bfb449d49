package dev.birdie.course.importing;

import dev.birdie.convention.Delivery;
import dev.birdie.course.Course;
import dev.birdie.course.Role;
import dev.birdie.course.StagedPuzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A problem in the Kattis problem package format, with what DOMjudge adds to it. */
final class KattisPackage {
  private static final Pattern STATEMENT =
      Pattern.compile("\\w+/problem(\\.[\\w-]+)?\\.(md|tex|pdf)");

  private final PackageFiles files;
  private final Metadata metadata;
  private final DomjudgeFiles domjudge;
  private final TestData data;

  KattisPackage(PackageFiles files) {
    this.files = files;
    this.metadata = new Metadata(files);
    this.domjudge = new DomjudgeFiles(files);
    if (!files.under("static_validator").isEmpty()) {
      throw files.unsupported("a static validator");
    }
    for (String file : files.under("include")) {
      if (file.matches("include(/(java|default)(/.*)?)?")) {
        throw files.unsupported("files included with every submission (" + file + ")");
      }
    }
    this.data = new TestData(files, metadata);
  }

  Imported into(Course course, String name, SubmissionTimer timer) {
    try (StagedPuzzle staged = course.stage(name)) {
      Statement statement = new Statement(files, statements(), metadata.constants());
      String title =
          metadata.title().or(() -> domjudge.setting("name")).or(statement::title).orElse(name);
      statement.writeTo(staged, title, data.interactions(), Metadata.FILE);
      SettingsText settings = new SettingsText(title, Delivery.STDIN);
      settings.storedCasesOnly();
      addPrograms(staged, settings);
      if (metadata.isScoring()) {
        settings.score(
            metadata.isLegacy() || data.setsLegacyGrader()
                ? new LegacyScores(files, data, metadata.validatorScores()).groups()
                : new ModernScores(files, data).groups());
      }
      settings.roomFor(PackageCase.largestAnswer(files, data.cases()));
      metadata.setLimits(settings);
      Submissions submissions = new Submissions(files, staged, metadata.constants());
      submissions.copy(new Expectations(files, metadata, data).submissions());
      data.cases().forEach(each -> each.copyTo(staged, files));
      long runs = (long) data.cases().size() * metadata.passes();
      settings.time(timeLimit(staged, settings, submissions, timer), runs);
      settings.writeTo(staged);
      staged.install();
      return submissions.summary(name, data.cases().size());
    }
  }

  private double timeLimit(
      StagedPuzzle staged, SettingsText settings, Submissions submissions, SubmissionTimer timer) {
    Optional<Double> stated =
        metadata.timeLimit().stream().boxed().findFirst().or(domjudge::timeLimit);
    if (stated.isPresent()) {
      return stated.get();
    }
    settings.time(TimeInference.TRIAL_SECONDS, 1);
    settings.writeTo(staged);
    return metadata
        .timeInference()
        .seconds(staged.preview(), submissions.copies(), timer, files.notes());
  }

  private void addPrograms(StagedPuzzle staged, SettingsText settings) {
    PuzzlePrograms programs = new PuzzlePrograms(files, staged, metadata.constants());
    ValidatorArguments arguments = new ValidatorArguments(files, metadata, data);
    Optional<PackageProgram> validator = outputValidator();
    if (validator.isPresent()) {
      programs.addReferee(
          metadata.isInteractive() ? Role.INTERACTOR : Role.CHECKER, validator.get());
      // It may include a testlib.h that has been changed to follow the format.
      settings.set("protocol", "kattis");
      arguments.setCustom(settings);
    } else {
      domjudge.refuseInstalledPrograms();
      arguments.setDefault(settings);
    }
    if (metadata.passes() > 1) {
      settings.set("passes = " + metadata.passes());
    }
    Map<String, String> names =
        programs.addValidators(
            Stream.of("input_validators", "input_format_validators")
                .flatMap(folder -> PackageProgram.in(files, folder, 2).stream())
                .toList());
    if (!names.isEmpty()) {
      arguments.setInput(settings, names);
    }
    for (String folder : List.of("answer_validators", "attachments")) {
      if (!files.under(folder).isEmpty()) {
        files.notes().skip(folder, "a puzzle has no place for such files.");
      }
    }
  }

  private Optional<PackageProgram> outputValidator() {
    List<PackageProgram> modern = PackageProgram.in(files, "output_validator", 1);
    List<PackageProgram> all = new ArrayList<>(PackageProgram.in(files, "output_validators", 2));
    if (metadata.isLegacy() && !metadata.needsValidator()) {
      if (!modern.isEmpty()) {
        throw files.error(
            "output_validator",
            "is where another version of the format keeps its validator. Set validation to custom, or correct problem_format_version.");
      }
      all.forEach(
          unused -> files.notes().skip(unused.path(), "the package asks for default validation."));
      return Optional.empty();
    }
    all.addAll(modern);
    String folder = metadata.isLegacy() ? "output_validators" : "output_validator";
    if (all.isEmpty() && files.has("output_validators")) {
      // Throws for a bad link, which may have stood for the folder.
      files.size("output_validators");
    }
    if (all.isEmpty() && metadata.needsValidator()) {
      throw files.error(folder, "has no program, though the problem needs one. Add it.");
    }
    if (all.size() > 1) {
      throw files.unsupported("several output validators");
    }
    return all.stream().findFirst();
  }

  /** English first, and then Markdown. */
  private List<String> statements() {
    Stream<String> own =
        Stream.of("statement", "problem_statement")
            .flatMap(folder -> files.under(folder).stream())
            .filter(STATEMENT.asMatchPredicate())
            .sorted(
                Comparator.comparing((String file) -> !file.matches(".*/problem(\\.en)?\\.\\w+"))
                    .thenComparing(file -> file.endsWith(".pdf"))
                    .thenComparing(file -> file.endsWith(".tex")));
    return Stream.concat(own, DomjudgeFiles.STATEMENTS.stream()).toList();
  }
}
