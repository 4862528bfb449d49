package dev.birdie.cli.host;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Course;
import dev.birdie.report.Visible;
import dev.birdie.source.UsageException;
import dev.birdie.web.Hosting;
import dev.birdie.web.Remote;
import dev.birdie.web.Server;
import dev.birdie.web.account.SqliteLibrary;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class ServeCommand implements Command {
  private static final int LAST_PORT = 65_535;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Where to listen. Default: 127.0.0.1, this machine only.")
  private String host = "127.0.0.1";

  @Option(names = "--port", paramLabel = "N", description = "Default: 8080; 0 takes any free one.")
  private int port = 8080;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The address that golfers type, if it is a name or a proxy's.")
  private @Nullable String url;

  @Option(
      names = "--invitation",
      paramLabel = "CODE",
      description = "The code needed to sign up. Default: $BIRDIE_INVITATION, else none.")
  private @Nullable String invitation;

  @Option(
      names = "--rate-limit",
      paramLabel = "N",
      description = "Runs a minute for each golfer; 0 for no limit. Default: 60.")
  private int rateLimit = 60;

  @Option(
      names = "--hunt-seconds",
      paramLabel = "N",
      description = "How long to hunt each new leader in idle time; 0 for never. Default: 10.")
  private int huntSeconds = 10;

  @Override
  public Exit run(Context context) {
    if (invitation == null) {
      invitation = context.environment().variables().get("BIRDIE_INVITATION");
    }
    Hosting hosting = hosting();
    Course course = context.writableCourse();
    SqliteLibrary.install(context.cache());
    context.terminal().status("Warming up, and ranking the stored entries");
    try (Server server = new Server(context.workspace(), course, hosting, context::remark)) {
      context.terminal().status("");
      context.print(
          () -> Map.of("url", server.address()),
          () -> Visible.line("Serving " + course.root() + " at " + server.address()) + "\n");
      server.advice().forEach(context::remark);
      Uninterruptibles.joinUninterruptibly(Thread.currentThread());
    }
    return Exit.OK;
  }

  private Hosting hosting() {
    if (port < 0 || port > LAST_PORT) {
      throw new UsageException("--port takes a number from 0 to " + LAST_PORT + ".");
    }
    if (rateLimit < 0) {
      throw new UsageException("--rate-limit takes a number of runs a minute, or 0 for none.");
    }
    if (huntSeconds < 0) {
      throw new UsageException("--hunt-seconds takes a number of seconds, or 0 for none.");
    }
    // Either is likely a variable that was never set, and would throw the doors open.
    if (host.isBlank() || (invitation != null && invitation.isBlank())) {
      throw new UsageException("--host or --invitation is empty. Fill it in, or leave it out.");
    }
    return new Hosting(
        host,
        port,
        Optional.ofNullable(url).map(Remote::parseUrl),
        Optional.ofNullable(invitation).map(String::strip),
        rateLimit,
        Duration.ofSeconds(huntSeconds));
  }
}
