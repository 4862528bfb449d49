package dev.birdie.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.files.Disk;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Writes a course's pages as files, showing what the server shows a visitor who is signed out. */
public final class StaticSite {
  /** Lists the files that are ours, so that no other is replaced and none of ours goes stale. */
  private static final String MANIFEST = ".birdie-site";

  private StaticSite() {}

  /** Returns the names of the files that it wrote. */
  public static Set<String> write(Path folder, Course course, Supplier<List<PuzzleView>> puzzles) {
    Frame frame = Frame.ofFiles(course);
    Map<String, byte[]> files =
        render(new Pages(frame), frame.round().hasStarted(frame.now()) ? puzzles.get() : List.of());
    try {
      replace(Files.createDirectories(folder), files);
    } catch (IOException e) {
      throw Disk.cannotWrite(folder, e);
    }
    return files.keySet();
  }

  private static Map<String, byte[]> render(Pages pages, List<PuzzleView> views) {
    Links links = Links.FILES;
    Map<String, byte[]> files = new TreeMap<>();
    BiConsumer<String, String> add = (name, text) -> files.put(name, text.getBytes(UTF_8));
    for (Asset asset : List.of(Asset.STYLE, Asset.ICON, Asset.PAGE_SCRIPT)) {
      add.accept(links.asset(asset), asset.content());
    }
    add.accept(links.home(), pages.home(views));
    add.accept(links.overall(), pages.overall(views));
    for (PuzzleView view : views) {
      String name = view.brief().name();
      add.accept(links.puzzle(name), pages.puzzle(view, List.of(), false));
      add.accept(links.board(name), pages.board(view));
      view.brief()
          .statement()
          .pictures()
          .forEach(picture -> files.put(links.picture(name, picture), picture.content()));
    }
    for (Golfer golfer : PuzzleView.golfersIn(views, pages.frame())) {
      List<History> histories = pages.histories(golfer, views);
      add.accept(links.golfer(golfer), pages.golferWith(golfer, histories));
      for (History history : histories) {
        history.versions().stream()
            .filter(version -> version.source().isPresent())
            .map(History.Version::judged)
            .forEach(
                judged ->
                    add.accept(
                        links.version(history.view().brief().name(), judged.entry()),
                        pages.version(history.view(), judged)));
      }
    }
    return files;
  }

  private static void replace(Path folder, Map<String, byte[]> files) throws IOException {
    Path manifest = folder.resolve(MANIFEST);
    Set<String> ours =
        new HashSet<>(Files.exists(manifest) ? Files.readAllLines(manifest) : List.of());
    Map<String, Path> present = Disk.list(folder);
    for (Map.Entry<String, Path> file : present.entrySet()) {
      if (files.containsKey(file.getKey()) && !ours.contains(file.getKey())) {
        throw new UsageException(
            file.getValue() + " is in the way, and Birdie did not write it. Name another folder.");
      }
    }
    for (Map.Entry<String, Path> file : present.entrySet()) {
      if (ours.contains(file.getKey())) {
        Files.delete(file.getValue());
      }
    }
    Files.deleteIfExists(manifest);
    Files.write(manifest, files.keySet(), StandardOpenOption.CREATE_NEW);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
  }
}
