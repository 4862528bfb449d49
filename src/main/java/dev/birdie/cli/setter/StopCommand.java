package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.cli.resident.Nameplate;
import java.util.List;
import java.util.Map;

final class StopCommand implements Command {
  @Override
  public Exit run(Context context) {
    List<ProcessHandle> residents = Nameplate.residents(context.cache());
    residents.forEach(Nameplate::stop);
    context.print(
        () -> Map.of("stopped", residents.size()),
        () ->
            residents.isEmpty()
                ? "No resident process is running.\n"
                : "Stopped the resident process.\n");
    return Exit.OK;
  }
}
