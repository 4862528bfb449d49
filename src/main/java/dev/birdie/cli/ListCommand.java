package dev.birdie.cli;

import dev.birdie.course.Course;
import dev.birdie.course.settings.Settings;
import dev.birdie.rank.CourseBest;
import dev.birdie.report.Json;
import dev.birdie.report.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class ListCommand implements Command {
  @Override
  public Exit run(Context context) {
    Course course = context.course();
    TextTable table = new TextTable("puzzle", "title", "rules", "entries", "shortest");
    List<Json> rows = new ArrayList<>();
    for (String name : course.puzzleNames()) {
      Settings settings = course.puzzle(name).settings();
      int entries = course.entries(name).files().size();
      Optional<CourseBest> best = CourseBest.of(course, name);
      table.add(
          name,
          settings.title(),
          settings.rules(),
          entries,
          best.map(found -> found.bytes() + " by " + found.golfer()).orElse("-"));
      rows.add(
          new Json()
              .put("puzzle", name)
              .put("title", settings.title())
              .put("rules", settings.rules())
              .put("entries", entries)
              .put("shortest", best.map(CourseBest::bytes)));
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
