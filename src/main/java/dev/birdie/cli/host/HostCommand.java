package dev.birdie.cli.host;

import com.google.common.base.Strings;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Course;
import dev.birdie.engine.EngineException;
import dev.birdie.judge.Judge;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.Troubles;
import dev.birdie.report.Visible;
import dev.birdie.source.BadInputException;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.SqliteLibrary;
import dev.birdie.web.host.HostAction;
import dev.birdie.web.host.HostDesk;
import dev.birdie.web.host.HostReport;
import dev.birdie.web.page.StatementHtml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

@CommandLine.Command(modelTransformer = HostCommand.Help.class)
final class HostCommand implements Command {
  @Parameters(
      paramLabel = "[<action> <operand>...]",
      hideParamSyntax = true,
      description = "With no action, it shows the round and what is broken.")
  private List<String> words = new ArrayList<>();

  /** Lists the actions under the options. */
  static final class Help implements CommandLine.IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      Stream<String> lines =
          Stream.of(HostAction.values())
              .map(action -> "  " + Strings.padEnd(action.usage(), 31, ' ') + action.summary());
      command
          .usageMessage()
          .width(90)
          .footerHeading("%nActions:%n")
          .footer(lines.toArray(String[]::new));
      return command;
    }
  }

  @Override
  public Exit run(Context context) {
    Optional<HostAction> action = words.stream().findFirst().map(HostAction::named);
    Course course = context.writableCourse();
    SqliteLibrary.install(context.cache());
    Accounts accounts = new Accounts(course);
    HostDesk desk =
        new HostDesk(
            course,
            accounts,
            accounts.settings().address().orElse("http://127.0.0.1:8080"),
            puzzle -> rerank(context, puzzle));
    if (action.isEmpty()) {
      HostReport report =
          HostReport.of(
              desk,
              broken(context),
              accounts.settings().invitation(accounts.settings().startCode()));
      context.print(() -> report, () -> HostText.of(report));
      return Exit.okIf(report.broken().isEmpty());
    }
    HostDesk.Done done = desk.run(action.get(), words.subList(1, words.size()));

    context.print(
        () -> done,
        () ->
            Visible.block(done.message() + "\n" + done.link().map(link -> link + "\n").orElse("")));
    return context.worstFault();
  }

  private static void rerank(Context context, String puzzle) {
    Judge judge = context.judge(puzzle);
    context.await(new JudgedEntries(context.workspace(), context.course(), judge)::rerank);
    context.entries(judge, "Not ranked: ");
  }

  private static List<String> broken(Context context) {
    Course course = context.course();
    try {
      course.round();
    } catch (BadInputException fault) {
      return List.of(String.valueOf(fault.getMessage()));
    }
    List<String> broken = new ArrayList<>();
    for (String name : course.puzzleNames()) {
      Consumer<String> note = trouble -> broken.add(name + ": " + trouble);
      try {
        Judge judge = context.judge(name);
        StatementHtml.of(judge.puzzle()).troubles().forEach(note);
        Troubles.of(context.workspace(), course, judge, context.entries(judge)).forEach(note);
      } catch (BadInputException | EngineException fault) {
        note.accept(fault.getMessage());
      }
    }
    return broken;
  }
}
