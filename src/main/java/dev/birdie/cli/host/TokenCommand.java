package dev.birdie.cli.host;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.entries.Golfer;
import dev.birdie.report.JsonObject;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Credentials;
import dev.birdie.web.account.SqliteLibrary;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class TokenCommand implements Command {
  @Parameters(paramLabel = "<golfer>", description = "The golfer, who gets an account if need be.")
  private String name = "";

  @Option(names = "--reset", description = "First end the golfer's tokens, sessions and password.")
  private boolean resets;

  @Override
  public Exit run(Context context) {
    Golfer golfer = Golfer.parse(name);
    SqliteLibrary.install(context.cache());
    Accounts accounts = new Accounts(context.writableCourse());
    accounts.enrol(golfer);
    if (resets) {
      accounts.credentials().reset(golfer);
    }
    String token = accounts.credentials().issue(Credentials.Credential.TOKEN, golfer);
    context.print(
        () -> JsonObject.of("golfer", golfer.name()).put("token", token), () -> token + "\n");
    return Exit.OK;
  }
}
