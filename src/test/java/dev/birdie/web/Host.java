package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.job.Progress;
import dev.birdie.judge.Fixtures;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Credentials;
import dev.birdie.web.host.HostAction;
import dev.birdie.web.host.HostDesk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** A server on a free loopback port, and the course that it serves. */
final class Host implements AutoCloseable {
  static final String SUM = "a->java.util.Arrays.stream(a).sum()";
  static final String ENDLESS = "(int[]a)->{for(;;);}";
  static final Hosting OPEN =
      new Hosting("127.0.0.1", 0, Optional.empty(), Optional.empty(), 0, Duration.ZERO);

  /** Wrong only on a list that starts with 777, which no generated case does. */
  static final String FLAWED =
      "(int[]a)->a[0]*a[0]-a[0]==602952?0:java.util.Arrays.stream(a).sum()";

  final Course course;
  final List<String> log = new CopyOnWriteArrayList<>();
  private final Server server;

  Host(Course course, Hosting hosting) {
    Fixtures.assumeSandbox();
    this.course = course;
    server = new Server(Fixtures.WORKSPACE, course, hosting, log::add);
  }

  /** A course whose one puzzle, "p", asks for the sum of some numbers. */
  static Course sums(Path root) {
    Fixtures.puzzle(
        root,
        """
        time-limit = 1
        generated-cases = 10
        proving-cases = 50
        [input]
        shape = "ints"
        count = [1, 5]
        range = [0, 1000000]
        """,
        "1 2\n",
        "3\n");
    Fixtures.write(
        root.resolve("reference/p/Solver.java"),
        "(int[] a)->java.util.stream.IntStream.of(a).sum()");
    return Course.at(root);
  }

  String address() {
    return server.address();
  }

  Client stranger() {
    return new Client(address(), "");
  }

  Client withToken(String name) {
    Accounts accounts = new Accounts(course);
    accounts.enrol(new Golfer(name));
    return new Client(
        address(), accounts.credentials().issue(Credentials.Credential.TOKEN, new Golfer(name)));
  }

  /** A client with both a token and a session. */
  Client signedIn(String name) {
    Client client = withToken(name);
    assertThat(client.form("/signin", "name", name, "password", client.token).status())
        .isEqualTo(303);
    return client;
  }

  /** Does what {@code birdie host} would. */
  HostDesk.Done act(HostAction action, String... operands) {
    return new HostDesk(
            course,
            new Accounts(course),
            address(),
            puzzle ->
                new JudgedEntries(
                        Fixtures.WORKSPACE, course, Fixtures.WORKSPACE.judge(course, puzzle))
                    .rerank(Progress.SILENT))
        .run(action, List.of(operands));
  }

  /** Adds the puzzle g, whose one case is a grid of four cells. */
  void addGridPuzzle(int answer, String moreInputKeys) {
    write("testcases/g/official/a.in", "#.\n##\n");
    write("testcases/g/official/a.ans", answer + "\n");
    write(
        "reference/g/puzzle.toml",
        "[input]\nshape = 'grid'\nchars = '#.'\nrows = [1, 3]\ncols = [1, 3]\n" + moreInputKeys);
  }

  void allowALongCase() throws IOException {
    Path settings = course.root().resolve("reference/p/puzzle.toml");
    Files.writeString(
        settings, Files.readString(settings).replace("time-limit = 1", "time-limit = 600"));
  }

  void write(String file, String content) {
    Fixtures.write(course.root().resolve(file), content);
  }

  List<String> awaitRanking(String puzzle, String... wanted) {
    return stranger().awaitRanking(puzzle, wanted);
  }

  @Override
  public void close() {
    server.close();
  }
}
