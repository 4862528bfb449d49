package dev.birdie.cli;

import dev.birdie.report.Json;
import picocli.AutoComplete;

final class CompletionCommand implements Command {
  @Override
  public Exit run(Context context) {
    String script =
        AutoComplete.bash("birdie", Birdie.parser(new Options(), Commands.ALL, name -> true));
    context.print(() -> new Json().put("script", script), () -> script);
    return Exit.OK;
  }
}
