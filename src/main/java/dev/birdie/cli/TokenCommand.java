package dev.birdie.cli;

import dev.birdie.course.entries.Golfer;
import dev.birdie.report.Json;
import dev.birdie.web.account.Accounts;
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
    Accounts accounts = new Accounts(context.writableCourse());
    accounts.enrol(golfer);
    if (resets) {
      accounts.reset(golfer);
    }
    String token = accounts.issue(Accounts.Credential.TOKEN, golfer);
    context.print(
        () -> new Json().put("golfer", golfer.name()).put("token", token), () -> token + "\n");
    return Exit.OK;
  }
}
