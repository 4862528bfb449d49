package dev.birdie.cli.golf;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Course;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import dev.birdie.rank.CourseBest;
import dev.birdie.report.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class ListCommand implements Command {
  private record ListedJson(
      String puzzle,
      String title,
      Rules rules,
      int entries,
      Optional<Integer> shortest,
      boolean draft) {}

  @Override
  public Exit run(Context context) {
    Course course = context.course();
    TextTable table = new TextTable("puzzle", "title", "rules", "entries", "shortest");
    List<ListedJson> rows = new ArrayList<>();
    for (String name : course.puzzleNames()) {
      Settings settings = course.settings(name);
      int entries = course.entries(name).files().size();
      Optional<CourseBest> best = CourseBest.of(context.cache(), course, name);
      table.add(
          name,
          settings.title() + (course.isDraft(name) ? " (draft)" : ""),
          settings.rules(),
          entries,
          best.map(found -> found.bytes() + " by " + found.golfer()).orElse("-"));
      rows.add(
          new ListedJson(
              name,
              settings.title(),
              settings.rules(),
              entries,
              best.map(CourseBest::bytes),
              course.isDraft(name)));
    }
    context.print(
        () -> rows,
        () ->
            rows.isEmpty()
                ? "This course has no puzzles. Add one with `birdie new <name>`.\n"
                : table.asText());
    return Exit.OK;
  }
}
