package dev.birdie.speed;

import static dev.birdie.speed.CommandTimer.command;
import static dev.birdie.speed.CommandTimer.run;

import dev.birdie.judge.Fixtures;
import dev.birdie.speed.CommandTimer.Timing;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The rows for puzzles whose checker or interactor is in C++, against a JVM for each case. */
final class ContestTable {
  private static final int CASES = 100;
  private static final int RUNS = 5;

  private static final String CHECKER =
      """
      #include <fstream>
      #include <iostream>
      int main(int, char **a) {
        long n, x, y;
        std::ifstream(a[1]) >> n;
        return std::cin >> x >> y && x > 0 && y > 0 && x + y == n ? 42 : 43;
      }
      """;

  private static final String SPLITTER =
      "int n=0,m=new java.util.Scanner(System.in).nextInt();System.out.println(m/2+\" \"+(m-m/2));";

  private static final String INTERACTOR =
      """
      #include <fstream>
      #include <iostream>
      int main(int, char **a) {
        long n, guess;
        std::ifstream(a[1]) >> n;
        for (int turn = 0; turn < 20 && std::cin >> guess; turn++) {
          std::cout << (guess < n ? 1 : guess > n ? -1 : 0) << std::endl;
          if (guess == n) return 42;
        }
        return 43;
      }
      """;

  private static final String GUESSER =
      "int n=0,h=1000000,m,r;var s=new java.util.Scanner(System.in);"
          + "do{System.out.println(m=n+h>>1);r=s.nextInt();if(r>0)n=m+1;else h=m-1;}while(r!=0);";

  private static final String CHECKED = "\"$0/java\" -cp . Entry < $f | ./judge $f $f .";

  private static final String JOINED =
      "./judge $f $f . < fifo | \"$0/java\" -cp . Entry > fifo; (exit ${PIPESTATUS[0]})";

  private final SpeedTable table;
  private final Path root;

  ContestTable(SpeedTable table, Path root) {
    this.table = table;
    this.root = root;
  }

  void measure() throws Exception {
    try {
      measure("Checker", CHECKER, SPLITTER, CHECKED);
      measure("Interactor", INTERACTOR, GUESSER, JOINED);
    } finally {
      run(SpeedTable.birdie(root, "stop"));
    }
  }

  private void measure(String role, String judge, String entry, String oneCase) throws Exception {
    Path course = root.resolve(role);
    Path source = Fixtures.write(course.resolve("reference/p/" + role + ".cpp"), judge);
    String[] cases =
        new SplittableRandom()
            .ints(CASES, 2, 1_000_000)
            .boxed()
            .flatMap(n -> Stream.of(n + "\n", ""))
            .toArray(String[]::new);
    Fixtures.puzzle(course, "rules = 'contest'", cases);
    run(command(course, "c++", "-O2", "-o", "judge", source));
    run(command(course, "mkfifo", "fifo"));
    String script =
        "\"$0/javac\" Entry.java && for f in testcases/p/official/*.in; do "
            + oneCase
            + "; [ $? = 42 ] || exit 1; done";
    Timing plain =
        () ->
            run(command(course, "bash", "-c", script, Fixtures.ENGINE.jdk().java().getParent()))
                .millis();
    for (String resident : List.of("on", "off")) {
      ProcessBuilder check = SpeedTable.birdie(course, "check", "p", "Entry.java");
      check.environment().put("BIRDIE_RESIDENT", resident);
      Timing own =
          () -> {
            Fixtures.write(
                course.resolve("Entry.java"), SpeedCourses.variant(SpeedCourses.program(entry)));
            return run(check).millis();
          };
      own.millis();
      table.compare(role + " in C++, resident " + resident, RUNS, own, plain);
    }
  }
}
