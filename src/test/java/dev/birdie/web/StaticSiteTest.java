package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.Course;
import dev.birdie.course.settings.Round;
import dev.birdie.files.Disk;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Drops;
import dev.birdie.source.BadInputException;
import dev.birdie.web.page.Brief;
import dev.birdie.web.page.PuzzleView;
import dev.birdie.web.page.StaticSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class StaticSiteTest {
  @TempDir Path root;
  @TempDir Path site;
  private Course course;

  @BeforeEach
  void makeCourse() {
    course = Host.sums(root);
    Fixtures.write(root.resolve("golf/p/Ünï code#.java"), "/*MARK*/" + Host.SUM);
    Fixtures.write(root.resolve("testcases/p/secret/a.in"), "987654");
    Fixtures.write(root.resolve("testcases/p/secret/a.ans"), "987654");
  }

  private String writeSite(String settings) throws IOException {
    Fixtures.write(root.resolve(Round.FILE), settings);
    Judge judge = Judge.of(Fixtures.ENGINE, course, "p");
    StaticSite.write(
        site,
        course,
        () ->
            List.of(
                new PuzzleView(
                    Brief.of(judge.puzzle(), Fixtures.ENGINE.jdk()),
                    Fixtures.entries(course, judge.puzzle().name()),
                    Drops.NONE,
                    PuzzleView.Freshness.CURRENT)));
    StringBuilder all = new StringBuilder();
    for (Path file : Disk.list(site).values()) {
      all.append(Files.readString(file));
    }
    return all.toString();
  }

  @Test
  void everyLinkLeadsToAFileAndNothingNeedsAServer() throws IOException {
    String all = writeSite("");

    List<String> links =
        Pattern.compile("(?:href|src)=\"([^#\"]+)\"")
            .matcher(all)
            .results()
            .map(link -> link.group(1))
            .toList();
    assertThat(Disk.list(site).keySet()).containsExactlyElementsIn(Set.copyOf(links));
    assertThat(all).contains("Ünï code#");
    assertThat(all).doesNotContainMatch("<form|<[^>]* data-live|MARK|987654");
  }

  @Test
  void writingAgainLeavesNothingThatIsNowHidden() throws IOException {
    Fixtures.write(site.resolve("CNAME"), "golf.example");
    assertThat(writeSite("open-source = true")).contains("MARK");

    assertThat(writeSite("start = 2999-01-01T00:00:00Z")).doesNotContainMatch("MARK|Ünï");
    assertThat(Disk.list(site)).containsKey("CNAME");
  }

  @Test
  void someoneElsesPageIsNotReplaced() throws IOException {
    Path index = Fixtures.write(site.resolve("index.html"), "mine");

    assertThrows(BadInputException.class, () -> writeSite(""));

    assertThat(Files.readString(index)).isEqualTo("mine");
  }
}
