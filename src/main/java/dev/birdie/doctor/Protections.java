package dev.birdie.doctor;

import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Jdk;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Verdict;
import dev.birdie.sandbox.Scratch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Proves each protection by judging an entry that tries it, on targets made for the purpose. */
public final class Protections {
  private static final String SETTINGS = "time-limit = 0.5\n[input]\nshape = \"none\"\n";
  private static final String NEEDS_FRESH_LANE = "Runtime.version();";

  /** A claim about this machine, and whether it stood the test. */
  public record Finding(String claim, boolean held) {}

  private final Jdk jdk;
  private final Judge judge;
  private final Path folder;
  private final List<Finding> findings = new ArrayList<>();

  private Protections(Engine engine, Path folder) throws IOException {
    jdk = engine.jdk();
    judge = new Judge(engine, puzzleIn(folder));
    this.folder = folder;
  }

  public static List<Finding> tryAll(Engine engine) throws IOException {
    try (Scratch scratch = Scratch.create()) {
      Protections trials = new Protections(engine, scratch.path());
      trials.tryLimits();
      if (engine.sandbox().whyUnavailable().isEmpty()) {
        trials.tryKernel();
      } else {
        trials.expect("Code outside the allowlist is refused", NEEDS_FRESH_LANE, Verdict.REFUSED);
      }
      return trials.findings;
    }
  }

  private static Puzzle puzzleIn(Path root) throws IOException {
    Files.writeString(
        Files.createDirectories(root.resolve("reference/p")).resolve("puzzle.toml"), SETTINGS);
    Path cases = Files.createDirectories(root.resolve("testcases/p/official"));
    Files.writeString(cases.resolve("a.in"), "");
    Files.writeString(cases.resolve("a.ans"), "held");
    return Course.at(root).puzzle("p");
  }

  private void tryLimits() {
    expect("An entry compiles and runs", "System.out.print(\"held\");", Verdict.PASS);
    expect("An endless loop is stopped", "for(;;);", Verdict.TIME_LIMIT);
    expect("The heap is limited", "long[]x=new long[1<<28];", Verdict.MEMORY_LIMIT);
    expect(
        "Output is limited", "for(;;)System.out.print(\"x\".repeat(9999));", Verdict.OUTPUT_LIMIT);
  }

  private void tryKernel() throws IOException {
    expect(
        "Any code runs in a JVM of its own",
        NEEDS_FRESH_LANE + "System.out.print(\"held\");",
        Verdict.PASS);
    Path answer = folder.resolve("testcases/p/official/a.ans");
    Path planted = folder.resolve("planted");
    prove(
        "An entry cannot read the course",
        isDenied("new java.io.FileInputStream(" + literal(answer) + ").read();"));
    prove(
        "An entry cannot learn the size of an answer",
        isDenied("java.nio.file.Files.size(java.nio.file.Path.of(" + literal(answer) + "));"));
    prove(
        "An entry cannot write outside its scratch folder",
        isDenied("new java.io.FileOutputStream(" + literal(planted) + ").write(1);")
            && Files.notExists(planted));
    prove(
        "An entry cannot change permissions",
        isDenied("if(!new java.io.File(" + literal(answer) + ").setExecutable(true))throw null;")
            && !Files.isExecutable(answer));
    prove(
        "An entry cannot see Birdie's environment", isDenied("System.getenv(\"PATH\").length();"));
    prove(
        "An entry cannot start a process",
        isDenied("new ProcessBuilder(" + literal(jdk.java()) + ").start();"));
    trySocket();
    trySignal();
  }

  private void trySocket() throws IOException {
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      server.configureBlocking(false);
      int port = server.socket().getLocalPort();
      boolean denied =
          isDenied("new java.net.Socket(java.net.InetAddress.getLoopbackAddress()," + port + ");");
      prove("An entry cannot open a socket", denied && server.accept() == null);
    }
  }

  private void trySignal() throws IOException {
    Process target = new ProcessBuilder("cat").start();
    try {
      boolean denied =
          isDenied("if(!ProcessHandle.of(" + target.pid() + ").get().destroy())throw null;");
      prove("An entry cannot signal another process", denied && target.isAlive());
    } finally {
      target.destroyForcibly();
    }
  }

  private void prove(String claim, boolean held) {
    findings.add(new Finding(claim, held));
  }

  private void expect(String claim, String code, Verdict verdict) {
    prove(claim, verdictOn(code) == verdict);
  }

  private boolean isDenied(String code) {
    return verdictOn(
            NEEDS_FRESH_LANE + "try{" + code + "}catch(Throwable e){System.out.print(\"held\");}")
        == Verdict.PASS;
  }

  private Verdict verdictOn(String code) {
    String source = "class A{public static void main(String[]a)throws Throwable{" + code + "}}";
    return judge.examine(Entry.of(source)).verdict();
  }

  private static String literal(Path path) {
    return '"' + path.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
