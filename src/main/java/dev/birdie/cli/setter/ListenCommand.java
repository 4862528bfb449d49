package dev.birdie.cli.setter;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.source.UsageException;
import dev.birdie.web.CompanionServer;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class ListenCommand implements Command {
  private static final int LAST_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: the first free one of those that the extension sends to.")
  private @Nullable Integer port;

  @Override
  public Exit run(Context context) throws IOException {
    if (port != null && (port < 0 || port > LAST_PORT)) {
      throw new UsageException("--port takes a number from 0 to " + LAST_PORT + ".");
    }
    try (CompanionServer server =
        new CompanionServer(
            context.writableCourse(),
            port == null ? CompanionServer.PORTS : List.of(port),
            imported -> {
              context.remarkIfDraft(imported.puzzle());
              context.print(() -> imported, () -> ImportCommand.text(imported));
            },
            context::remark)) {
      context.remark(
          "Listening at "
              + server.address()
              + ". Click Competitive Companion's button on a problem; Ctrl-C ends this.");
      Uninterruptibles.joinUninterruptibly(Thread.currentThread());
    }
    return Exit.OK;
  }
}
