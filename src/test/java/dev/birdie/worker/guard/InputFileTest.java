package dev.birdie.worker.guard;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.worker.guard.Snippet.Outcome;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.shim.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFileTest {
  private static final String INPUT = "input";
  private static final String PATHS =
      """
      new String[] {"input.txt", "src/day11/in.txt", "C:\\\\aoc\\\\in.txt", "/home/x/in",
        "../in.txt", "./a/../b", "/dev/stdin", new File("in").getAbsolutePath()}
      """;

  @TempDir Path folder;

  @Test
  void everyWayOfReadingAnyPathFindsTheInputInBothLanes() throws Exception {
    List<String> reads =
        List.of(
            "new Scanner(f).next()",
            "new Scanner(f, \"UTF-8\").next()",
            "new Scanner(p, StandardCharsets.UTF_8).next()",
            "new BufferedReader(new FileReader(n)).readLine()",
            "new BufferedReader(new FileReader(f, StandardCharsets.UTF_8) {}).readLine()",
            "new String(new FileInputStream(f).readAllBytes())",
            "new RandomAccessFile(n, \"r\").readLine()",
            "Files.readString(f.toPath())",
            "Files.readAllLines(Paths.get(n)).get(0)",
            "Files.lines(p).findFirst().get()",
            "Files.newBufferedReader(p).readLine()",
            "((Read<Path>) Files::readString).from(p)",
            "new Scanner((Readable) ((Read<String>) FileReader::new).from(n)).next()",
            "new Scanner(Main.class.getResourceAsStream(n)).next()",
            "new Scanner(Main.class.getClassLoader().getResourceAsStream(n)).next()",
            "new Scanner(ClassLoader.getSystemResourceAsStream(n)).next()",
            "new Scanner(ClassLoader.getSystemClassLoader().getResourceAsStream(n)).next()",
            "f.exists() && f.canRead() && f.isFile() && !f.isDirectory() && f.length() == 5"
                + " && Files.exists(p) && Files.size(p) == 5 && ((BooleanSupplier) f::exists)"
                + ".getAsBoolean() ? \"input\" : n");
    assertBothLanesPrint(readingEveryPath(reads), (INPUT + "\n").repeat(8 * reads.size()));
  }

  @Test
  void theFreshLaneAlsoRedirectsChannelsAndResourceUrls() throws Exception {
    List<String> reads =
        List.of(
            "new Scanner(FileChannel.open(p)).next()",
            "new Scanner(Files.newByteChannel(p, Set.of(StandardOpenOption.READ))).next()",
            "new Scanner(new FileInputStream(n).getChannel()).next()",
            "Files.readString(Path.of(Main.class.getResource(n).toURI()))",
            "Files.readString(Path.of(ClassLoader.getSystemResource(n).getPath()))",
            "Files.readString(p.toRealPath())");
    assertThat(readingEveryPath(reads).runFresh(folder, INPUT))
        .isEqualTo(new Outcome((INPUT + "\n").repeat(8 * reads.size()), 0));
  }

  @Test
  void aFileThatTheEntryWroteIsItsOwnInBothLanes() throws Exception {
    Snippet program =
        Snippet.of(
            "for (String n : new String[] {\"out\", \"a/b/out\", \"../out\"}) {"
                + """
                  Path p = Path.of(n);
                  try (PrintWriter w = new PrintWriter(n)) { w.print("own"); }
                  out.print(Files.writeString(p, "!", StandardOpenOption.APPEND) == p);
                  out.print(Files.readString(p) + new File(n).delete() + Files.exists(p) + " ");
                }
                RandomAccessFile both = new RandomAccessFile("rw", "rw");
                both.write('I');
                out.print(both.readLine() + Files.readString(Path.of("rw")));
                out.print(Files.readString(Path.of("other")));
                """);
    assertBothLanesPrint(program, "trueown!truefalse ".repeat(3) + "nputInputinput");
  }

  @Test
  void aRealFileOutsideTheWorkingFolderIsNeitherReadNorWritten() throws Exception {
    Path outside = Files.writeString(folder.resolve("outside"), "real");
    Snippet program =
        Snippet.of(
            "Path p = Path.of(\""
                + outside
                + "\"); out.print(Files.readString(p)); Files.writeString(p, \"x\");");
    assertBothLanesPrint(program, INPUT);
    assertThat(program.runWarm("")).isEqualTo(new Outcome("", 1));
    assertThat(Files.readString(outside)).isEqualTo("real");
  }

  @Test
  void placedFilesAreFoundByNameAndDoNotCountAsScratch() throws Exception {
    Map<String, byte[]> files = Map.of("data/big", new byte[100_000]);
    Snippet program =
        Snippet.of(
            "out.print(new File(\"data/big\").length() + \" \" + new File(\"x\").exists());");
    assertThat(
            program.runWarm(
                World.enter(new Feed(new byte[0], List.of(), files, null), 100, 0, false)))
        .isEqualTo(new Outcome("100000 false", 0));
  }

  @Test
  void theFreshLaneLeavesAnEntryWithNoFilesUntouched() {
    Map<String, byte[]> classes = Snippet.of("try { exit(in.read()); } finally {}").classes();
    assertThat(Rewriter.forFreshLane(classes).get("Main")).isEqualTo(classes.get("Main"));
  }

  private static Snippet readingEveryPath(List<String> reads) {
    return Snippet.of(
        ("for (String n : " + PATHS + ") { File f = new File(n); Path p = Path.of(n);")
            + ("out.println(" + String.join("); out.println(", reads) + "); }")
            + "--- interface Read<T> { Object from(T t) throws Exception; }");
  }

  private void assertBothLanesPrint(Snippet program, String expected) throws Exception {
    World world =
        World.enter(
            new Feed(new byte[0], List.of(), Map.of(), INPUT.getBytes(UTF_8)),
            1 << 20,
            1 << 20,
            false);
    assertThat(program.runWarm(world)).isEqualTo(new Outcome(expected, 0));
    assertThat(program.runFresh(folder, INPUT)).isEqualTo(new Outcome(expected, 0));
  }
}
