package dev.birdie.cli.host;

import dev.birdie.cli.context.Command.Listing;
import java.util.List;

/** This package's commands, in the order of the help. */
public final class HostCommands {
  public static final List<Listing> ALL =
      List.of(
          new Listing("serve", "Host the course as a web site.", ServeCommand::new),
          new Listing(
              "host", "Run a round: announce, moderate, see what is broken.", HostCommand::new),
          new Listing("token", "Print a new API token for a golfer.", TokenCommand::new),
          new Listing("site", "Write the puzzles and ranks as static pages.", SiteCommand::new));

  private HostCommands() {}
}
