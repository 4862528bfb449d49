package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.sandbox.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A cloned course's scripts and native programs get no further than its Java does. */
class HostileNativeProgramTest extends WithOwnPrograms {
  private static final String PRIVATE = "kept private";
  private static final String ANY = "out.println(1);";

  private Path file;

  @BeforeEach
  void writePuzzle() {
    file = Fixtures.write(folder.resolve("notes"), PRIVATE);
    own("puzzle.toml", CONTEST + "[limits]\nhelper-time = 0.5\nhelper-memory-mib = 128\n");
    store("official/1", "1", "1");
  }

  /** The checker accepts only if the statement is refused. */
  private void assertRefused(String statement) {
    own(
        "Checker.py",
        "import os,signal,socket,resource\ntry:\n  "
            + statement
            + "\nexcept (OSError,ValueError):\n  exit(42)\nexit(43)");
    expect(Verdict.PASS, ANY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "open(FILE).read()",
        "open(FILE,'w')",
        "os.remove(FILE)",
        "os.truncate(FILE,0)",
        "os.link(FILE,'mine')",
        "os.listdir(os.path.dirname(FILE))",
        "open(os.path.realpath(__file__),'a')",
        "socket.socket()",
        "os.setsid()",
        "os.setpgid(0,0)",
        "os.kill(0,signal.SIGCONT)",
        "resource.setrlimit(resource.RLIMIT_CORE,(0,0))",
        "open('/proc/%d/environ'%os.getppid())",
        "os.mkfifo('pipe')"
      })
  void aProgramIsKeptIn(String statement) throws IOException {
    assertRefused(statement.replace("FILE", DoublingPuzzle.literal(file)));
    assertThat(Files.readString(file)).isEqualTo(PRIVATE);
  }

  @Test
  void itChangesNoMode() {
    own("Checker.py", "import os\nos.chmod(" + DoublingPuzzle.literal(file) + ",0o777)\nexit(42)");
    expect(Verdict.PASS, ANY);
    assertThat(Files.isExecutable(file)).isFalse();
  }

  @Test
  void itSignalsOnlyItsOwn() throws IOException {
    Process target = new ProcessBuilder("cat").start();
    try {
      assertRefused("os.kill(" + target.pid() + ",9)");
      assertThat(target.isAlive()).isTrue();
    } finally {
      target.destroyForcibly();
    }
    own(
        "Checker.py",
        "import os,time\nchild=os.fork()\nif child==0:time.sleep(60)\nos.kill(child,9)\nexit(33+os.wait()[1])");
    expect(Verdict.PASS, ANY);
  }

  @Test
  void aBuildIsKeptInToo() {
    own("Checker.c", "#include \"" + file + "\"\n");
    assertThat(faultOn(ANY)).doesNotContain(PRIVATE);
    assertThat(faultOn(ANY)).contains("Permission denied");
  }

  @Test
  void aLinkInTheFeedbackFolderLeadsNowhere() {
    own(
        "Checker.py",
        "import os,sys\nos.symlink("
            + DoublingPuzzle.literal(file)
            + ",sys.argv[3]+'teammessage.txt')\nexit(43)");
    assertThat(expect(Verdict.WRONG_ANSWER, ANY).summary()).doesNotContain(PRIVATE);
  }

  @Test
  void aLinkThatABuildLeavesLeadsNowhere() {
    own("Checker/build", "ln -s " + file + " loot; printf 'cat loot >&2; exit 43' > run");
    assertThat(expect(Verdict.WRONG_ANSWER, ANY).summary()).doesNotContain(PRIVATE);
  }

  @Test
  void nothingThatItStartsOutlivesIt() {
    own(
        "Checker.py",
        "import os,sys,time\nchild=os.fork()\nif child==0:\n  os.closerange(0,3)\n  time.sleep(60)\nprint(child,file=sys.stderr)\nexit(43)");
    String child = expect(Verdict.WRONG_ANSWER, ANY).failedCase().orElseThrow().note();
    assertThat(Usage.residentBytes(Path.of("/proc/" + Long.parseLong(child)))).isEqualTo(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "for(;;);| CPU time",
        "if(fork())wait(0);for(;;);| CPU time",
        "sleep(60);| slept",
        "memset(p=malloc(1<<28),1,1<<28);sleep(60);| MiB of memory",
        "fork();fork();memset(p=malloc(1<<26),1,1<<26);sleep(60);| MiB of memory",
        "for(int i=0;i<8;i++)fork();sleep(60);| threads",
        "for(;;)puts(\"flood flood flood\");| printed more",
        "FILE*f=fopen(\"big\",\"w\");for(p=calloc(1,1<<20);;)fwrite(p,1,1<<20,f);| bytes of files",
        "abort();| did neither"
      })
  void aLimitIsTheCoursesFault(String code, String said) {
    own(
        "Checker.c",
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n#include <sys/wait.h>\nchar*volatile p;int main(){"
            + code
            + "}");
    assertThat(faultOn(ANY)).contains(said);
  }
}
