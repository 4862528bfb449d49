package dev.birdie.cli;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.cli.context.Options;
import java.util.Map;
import picocli.AutoComplete;

final class CompletionCommand implements Command {
  @Override
  public Exit run(Context context) {
    String script =
        AutoComplete.bash("birdie", Birdie.parser(new Options(), Birdie.COMMANDS, name -> true));
    context.print(() -> Map.of("script", script), () -> script);
    return Exit.OK;
  }
}
