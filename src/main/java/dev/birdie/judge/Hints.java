package dev.birdie.judge;

import dev.birdie.convention.Delivery;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Routes;
import dev.birdie.course.settings.Settings;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Inspection;
import java.util.EnumSet;
import java.util.Optional;

/**
 * Sentences on the likely cause of a failure that lies in an entry's form, and not in its logic.
 */
final class Hints {
  static final String BARRED =
      "Here a value is not written out in any way under which doing nothing would pass.";
  private static final String OPTION = " If that is meant, add --input ";
  private static final String OPENS_FILE =
      "It opens a file, but the input comes only on stdin here.";

  /** The hint on files where a course's puzzle lets an entry choose its input. */
  static final String DECLARE_PATH = OPENS_FILE + OPTION + Delivery.FIXED_PATH + ".";

  /** What takes its place where options stand for a puzzle. */
  static final String NAME_FILES =
      OPENS_FILE + " If that is meant, add --input-file NAME and --output-file NAME.";

  private Hints() {}

  /** Why an entry may not be started here, if it may not. */
  static Optional<String> againstForm(EntryPoint point, Routes routes) {
    boolean isMain = point.form() == Form.PROGRAM && !point.member().equals(EntryPoint.INITIALIZER);
    if (routes.needsMain() && !isMain) {
      boolean mayDeclare =
          routes.statedForms().isEmpty()
              && routes.statedInputs().isEmpty()
              && point.form() != Form.PROGRAM;
      return Optional.of(
          "It has no main method, and contest rules take only a program."
              + aboutMain(point)
              + (mayDeclare ? " To judge a function, add --input parameters." : ""));
    }
    return routes.forms().contains(point.form())
        ? Optional.empty()
        : Optional.of(
            "It is a "
                + point.form()
                + ", and this puzzle takes only "
                + routes.forms()
                + "."
                + aboutMain(point));
  }

  /** A sentence after a space, if a function looks like a main method gone wrong. */
  static String aboutMain(EntryPoint point) {
    String name = point.member().substring(0, Math.max(0, point.member().indexOf('(')));
    return name.equalsIgnoreCase("main")
        ? " Java does not start at this "
            + name
            + ": a program needs public static void main(String[] a)."
        : "";
  }

  /** What to add to a failed case; it may be nothing. */
  static String about(
      BoundEntry entry, FailedCase failed, Settings settings, Declarations declared) {
    Signature signature = entry.convention().call().signature();
    if (entry.convention().delivery() == Delivery.PARAMETERS
        && failed.verdict() == Verdict.RUNTIME_ERROR
        && !signature.accepts(entry.convention().asGiven(failed.testCase().input()))) {
      return "This input does not fit its parameters " + signature + ".";
    }
    Routes routes = settings.routes();
    Inspection code = entry.program().inspection();
    boolean lacksInput = !entry.readsInput() && failed.testCase().input().length > 0;
    boolean isOnlyStdin =
        routes.declaring(declared.input()).inputs().equals(EnumSet.of(Delivery.STDIN));
    String option = routes.statedInputs().isPresent() ? "" : OPTION;
    if (isOnlyStdin
        && code.opensFiles()
        && !failed.verdict().isLimit()
        && (lacksInput
            || failed.stderr().contains("FileNotFoundException")
            || failed.stderr().contains("NoSuchFileException"))) {
      return option.isEmpty() ? OPENS_FILE : DECLARE_PATH;
    }
    if (isOnlyStdin && lacksInput && code.readsArguments()) {
      return "It reads its arguments, but the input comes only on stdin here."
          + (option.isEmpty() ? "" : option + Delivery.ARGUMENT_PER_WORD + ".");
    }
    String chance =
        entry.seesChance()
            ? " It can see chance, the clock or hash order, so another run may differ."
            : "";
    return ((lacksInput ? "It never reads its input." : aboutMain(entry.entryPoint())) + chance)
        .strip();
  }
}
