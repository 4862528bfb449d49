package dev.birdie.cli;

import dev.birdie.cli.context.Workspaces;
import dev.birdie.cli.resident.Nameplate;
import dev.birdie.cli.resident.Resident;
import dev.birdie.engine.Environment;
import java.io.IOException;
import java.nio.file.Path;

/** Started by the launcher, with the path of the nameplate and the launcher's process id. */
public final class ResidentMain {
  private ResidentMain() {}

  public static void main(String[] arguments) throws IOException {

    Environment environment = Environment.ofThisProcess();
    try (Workspaces workspaces = new Workspaces(environment)) {
      new Resident(
              new Nameplate(Path.of(arguments[0])),
              Long.parseLong(arguments[1]),
              Birdie::run,
              environment,
              workspaces)
          .serve(System.in, System.out);
    }
    System.exit(0);
  }
}
