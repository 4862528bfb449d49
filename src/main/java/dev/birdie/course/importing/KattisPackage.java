package dev.birdie.course.importing;

import dev.birdie.convention.Delivery;
import dev.birdie.course.Course;
import dev.birdie.course.Draft;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Toml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A problem in the Kattis problem package format, version legacy or 2025-09. */
final class KattisPackage {
  private static final Pattern STATEMENT =
      Pattern.compile("\\w+/problem(\\.[\\w-]+)?\\.(md|tex|pdf)");
  private static final Pattern PLAIN_NAME = Pattern.compile("(?m)^%% *plainproblemname: *(.+)");
  private static final Pattern TEX_NAME = Pattern.compile("(?m)^\\\\problemname\\{(.+)}");

  private final PackageFiles files;
  private final Metadata metadata;
  private final TestData data;

  KattisPackage(PackageFiles files) {
    this.files = files;
    this.metadata = new Metadata(files);
    if (!files.under("static_validator").isEmpty()) {
      throw files.unsupported("a static validator");
    }
    for (String file : files.under("include")) {
      if (file.startsWith("include/java/") || file.startsWith("include/default/")) {
        throw files.unsupported("files included with every submission (" + file + ")");
      }
    }
    this.data = new TestData(files, metadata);
  }

  Imported into(Course course, String name) {
    try (Draft draft = course.draft(name)) {
      SettingsText settings = new SettingsText(addStatement(draft, name), Delivery.STDIN);
      addOutputValidation(draft, settings);
      metadata.setLimits(settings, data.count(), data.largestAnswer());
      settings.writeTo(draft);
      addInputValidator(draft);
      Submissions submissions = new Submissions(files, metadata);
      submissions.copyTo(draft);
      data.copyTo(draft);
      draft.publish();
      return new Imported(
          name, data.count(), submissions.entries(), submissions.wrongEntries(), files.notes());
    }
  }

  private void addOutputValidation(Draft draft, SettingsText settings) {
    Optional<PackageProgram> validator = outputValidator();
    if (validator.isEmpty()) {
      data.outputValidation(flags -> ValidatorFlags.toSettings(flags, files))
          .forEach(settings::set);
      return;
    }
    PackageProgram checker = validator.get().withoutPlainScripts(files);
    if (checker.obstacle().isPresent()) {
      String sources = String.join(", ", checker.sources());
      throw files.unsupported(
          "an output validator that is " + checker.obstacle().get() + " (" + sources + ")");
    }
    draft.write(
        draft.directory().resolve(Role.CHECKER.fileName()), checker.source(files, metadata));
    List<String> arguments = data.outputValidation(flags -> flags);
    if (!arguments.isEmpty()) {
      settings.set(
          arguments.stream()
              .map(Toml::quote)
              .collect(Collectors.joining(", ", "checker-arguments = [", "]")));
    }
  }

  private Optional<PackageProgram> outputValidator() {
    List<PackageProgram> legacy = PackageProgram.in(files, "output_validators", 2);
    List<PackageProgram> modern = PackageProgram.in(files, "output_validator", 1);
    List<PackageProgram> misplaced = metadata.isLegacy() ? modern : legacy;
    if (!misplaced.isEmpty()) {
      throw files.error(
          misplaced.get(0).path(),
          "is where another version of the format keeps its validator. Move it, or correct problem_format_version.");
    }
    if (!metadata.isLegacy()) {
      return modern.stream().findFirst();
    }
    if (!metadata.hasCustomValidation()) {
      legacy.forEach(
          unused -> files.skip(unused.path(), "the package asks for default validation."));
      return Optional.empty();
    }
    if (legacy.isEmpty()) {
      throw files.error(
          "output_validators", "has no program, though validation is custom. Add it.");
    }
    if (legacy.size() > 1) {
      throw files.unsupported("several output validators");
    }
    return Optional.of(legacy.get(0));
  }

  /** Only the whole of the validation will do: a part would let a search use invalid inputs. */
  private void addInputValidator(Draft draft) {
    List<PackageProgram> validators =
        new ArrayList<>(PackageProgram.in(files, "input_validators", 2));
    validators.addAll(PackageProgram.in(files, "input_format_validators", 2));
    validators.replaceAll(validator -> validator.withoutPlainScripts(files));
    if (validators.size() == 1
        && validators.get(0).obstacle().isEmpty()
        && !data.hasInputValidatorArguments()) {
      draft.write(
          draft.directory().resolve(Role.VALIDATOR.fileName()),
          validators.get(0).source(files, metadata));
    } else if (!validators.isEmpty()) {
      files.skip(
          "the input validators",
          "Birdie takes one, in one Java file, with no arguments. The stored cases are judged without it.");
    }
  }

  /** Writes the README, and returns the title. */
  private String addStatement(Draft draft, String name) {
    Optional<String> chosen =
        files.under(metadata.isLegacy() ? "problem_statement" : "statement").stream()
            .filter(STATEMENT.asMatchPredicate())
            .min(
                Comparator.comparing((String file) -> !file.matches(".*/problem(\\.en)?\\.\\w+"))
                    .thenComparing(file -> file.endsWith(".pdf"))
                    .thenComparing(file -> file.endsWith(".tex")));
    String file = chosen.orElse("");
    String text = file.isEmpty() || file.endsWith(".pdf") ? "" : files.text(file);
    String title =
        metadata
            .title()
            .or(() -> find(PLAIN_NAME, text))
            .or(() -> find(TEX_NAME, text))
            .orElse(name);
    String body;
    if (file.endsWith(".md")) {
      body =
          metadata
              .withConstants(text)
              .replace("{{nextsample}}", "")
              .replace("{{remainingsamples}}", "");
    } else if (file.endsWith(".tex")) {
      body = "The statement, in LaTeX:\n\n" + text.indent(4);
    } else if (file.endsWith(".pdf")) {
      files.copy(file, draft, draft.directory().resolve("statement.pdf"));
      body = "The statement is in `statement.pdf`.\n";
    } else {
      files.note("The package has no statement. Write one in README.md.");
      body = "";
    }
    files.copy(Metadata.FILE, draft, draft.directory().resolve(Metadata.FILE));
    String credit = "The problem's authors, source and licence are in `" + Metadata.FILE + "`.\n";
    draft.write(
        draft.directory().resolve("README.md"), "# " + title + "\n\n" + body + "\n" + credit);
    return title;
  }

  private static Optional<String> find(Pattern pattern, String text) {
    return pattern.matcher(text).results().findFirst().map(match -> match.group(1).strip());
  }
}
