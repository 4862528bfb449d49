package dev.birdie.cli.golf;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.report.Post;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Mixin;

final class PostCommand implements Command {
  @Mixin private PuzzleOperands operands = new PuzzleOperands();

  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    Path file = operands.file(context);
    Judge judge = operands.judgeOnStreams(context);
    Scorecard card = judge.judgeThoroughly(declared.read(file, context));
    if (!card.passes()) {
      return context.reportFailure(card);
    }
    String post = Post.of(context.workspace().engine(), card, judge.puzzle().cases());
    context.print(() -> Map.of("post", post), () -> context.exact(post));
    return Exit.OK;
  }
}
