package dev.birdie.cli.golf;

import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.report.Post;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

final class PostCommand extends PuzzleCommand {
  @Parameters(index = "1", description = EntryOptions.FILE_HELP)
  private Path file = Path.of("");

  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    Judge judge = context.judge(puzzle);
    Scorecard card = judge.judgeThoroughly(declared.read(file, context));
    if (!card.passes()) {
      return context.reportFailure(card);
    }
    String post = Post.of(context.workspace().engine(), card, judge.puzzle().cases());
    context.print(() -> Map.of("post", post), () -> context.exact(post));
    return Exit.OK;
  }
}
