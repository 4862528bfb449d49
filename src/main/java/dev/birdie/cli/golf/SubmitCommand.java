package dev.birdie.cli.golf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.entries.Golfer;
import dev.birdie.engine.Environment;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.Leaderboard;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.report.SubmissionText;
import dev.birdie.report.Visible;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import dev.birdie.web.Remote;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class SubmitCommand extends PuzzleCommand {
  @Parameters(index = "1", description = EntryOptions.FILE_HELP)
  private Path file = Path.of("");

  @Option(names = "--as", paramLabel = "GOLFER", description = "Default: your git or system name.")
  private @Nullable String name;

  @Option(names = "--server", paramLabel = "URL", description = "Submit to a `birdie serve`.")
  private @Nullable String server;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "For --server. Default: $BIRDIE_TOKEN.")
  private @Nullable String token;

  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    if (server != null) {
      return submitTo(server, context);
    }
    if (token != null) {
      throw new UsageException("--token is for a server. Add --server URL, or drop it.");
    }
    Path root = context.writableCourse().root();
    Golfer golfer = name == null ? user(root, context.environment()) : Golfer.parse(name);
    JudgedEntries entries =
        new JudgedEntries(context.workspace(), context.course(), context.judge(puzzle));
    Submission submission =
        entries
            .submit(golfer, declared.read(file, context), context.sent())
            .ranked(() -> rank(context));
    Scorecard card = submission.scorecard();
    context.print(
        () -> ScorecardJson.of(submission),
        () ->
            ScorecardText.of(card, Optional.empty(), context.style())
                + Replay.line(context, List.of(puzzle, file.toString()), declared, card)
                + SubmissionText.of(root, submission));
    return Exit.okIf(card.passes());
  }

  private Exit submitTo(String url, Context context) throws IOException {
    if (name != null) {
      throw new UsageException("On a server, the token says who you are. Leave out --as.");
    }
    String secret =
        token == null ? context.environment().variable("BIRDIE_TOKEN").orElse("") : token;
    if (secret.isBlank()) {
      throw new UsageException(
          "--server needs a token. Get one from the host or your own page, and set BIRDIE_TOKEN.");
    }
    Remote.Response reply =
        new Remote(Remote.parseUrl(url), secret.strip())
            .submit(
                puzzle,
                declared.read(file, context),
                context.wantsJson() ? Remote.JSON : Remote.TEXT);
    context.terminal().out().print(Visible.block(reply.report()));
    return Exit.okIf(reply.passes());
  }

  /** The entry is stored by now, so a fault elsewhere in the course must not hide that. */
  private Optional<Leaderboard> rank(Context context) {
    try {
      return Optional.of(context.leaderboard(puzzle));
    } catch (BadInputException e) {
      context.remark("The entry is stored, but the puzzle cannot be ranked: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** The golfer that an entry goes to when none is named. */
  private static Golfer user(Path course, Environment environment) {
    String name = gitName(course, environment);
    try {
      return Golfer.parse(name.isEmpty() ? System.getProperty("user.name") : name);
    } catch (BadInputException e) {
      throw new UsageException(e.getMessage() + " Name the golfer with --as.", e);
    }
  }

  private static String gitName(Path course, Environment environment) {
    ProcessBuilder git =
        new ProcessBuilder("git", "config", "user.name")
            .directory(course.toFile())
            .redirectError(Redirect.DISCARD);
    git.environment().clear();
    git.environment().putAll(environment.variables());
    try (InputStream name = git.start().getInputStream()) {
      return new String(name.readAllBytes(), UTF_8).strip();
    } catch (IOException noGit) {
      return "";
    }
  }
}
