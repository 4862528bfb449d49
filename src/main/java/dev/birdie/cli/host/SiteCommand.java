package dev.birdie.cli.host;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Drops;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.report.Amounts;
import dev.birdie.report.JsonObject;
import dev.birdie.report.Visible;
import dev.birdie.web.page.Brief;
import dev.birdie.web.page.Links;
import dev.birdie.web.page.PuzzleView;
import dev.birdie.web.page.StaticSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Parameters;

final class SiteCommand implements Command {
  @Parameters(paramLabel = "DIR", description = "The folder to write the pages in.")
  private Path folder = Path.of("");

  @Override
  public Exit run(Context context) {
    Set<String> files =
        StaticSite.write(
            folder,
            context.course(),
            () -> {
              List<PuzzleView> views = new ArrayList<>();
              context.forEachPublished(null, name -> views.add(view(context, name)));
              return views;
            });
    Path home = folder.resolve(Links.FILES.home());
    context.print(
        () -> JsonObject.of("index", home).put("files", files),
        () ->
            Visible.line("Wrote " + Amounts.count(files.size(), "file") + ". Open " + home) + "\n");
    return context.worstFault();
  }

  private static PuzzleView view(Context context, String name) {
    Judge judge = context.judge(name);
    List<JudgedEntry> entries = context.entries(judge, "Not ranked: " + name + "/");
    Brief brief = Brief.of(judge.puzzle(), context.workspace().engine().jdk());
    brief.statement().troubles().forEach(trouble -> context.remark(name + ": " + trouble));
    return new PuzzleView(
        brief,
        entries,
        Drops.among(context.course(), name, entries, Set.of(), Optional.empty()),
        PuzzleView.Freshness.CURRENT);
  }
}
