package dev.birdie.speed;

import dev.birdie.course.Course;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.sandbox.Scratch;
import dev.birdie.worker.guard.Inspector;
import dev.birdie.worker.guard.Rewriter;
import dev.birdie.worker.javac.FormFinder;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Outline;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.protocol.EntryPoint;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The parts of a warm check, and the whole of one through the Java API. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class WarmParts {
  private final Javac javac = new Javac();
  private Map<String, byte[]> classes;
  private Scratch scratch;
  private Judge judge;

  @Setup
  public void prepare() throws IOException {
    classes = compile();
    scratch = Scratch.create();
    Course course = Course.at(SpeedCourses.course(scratch.path(), SpeedCourses.CROSSWORD, 100));
    judge = Judge.of(Fixtures.ENGINE, course, SpeedCourses.CROSSWORD);
  }

  @TearDown
  public void cleanUp() {
    scratch.close();
  }

  @Benchmark
  public Outline findForm() {
    return FormFinder.outline(javac, SpeedCourses.LAMBDA, Javac.FEATURE);
  }

  @Benchmark
  public Map<String, byte[]> compile() {
    Unit unit = Unit.plain(EntryPoint.WRAPPER, SpeedCourses.PROGRAM);
    return javac.compile(List.of(unit), Javac.FEATURE).get(0).classes();
  }

  @Benchmark
  public List<Object> inspectAndRewrite() {
    return List.of(Inspector.inspect(classes), Rewriter.forWarmLane(classes));
  }

  @Benchmark
  public Scorecard judgeStored() {
    return judge.judge(Entry.of(SpeedCourses.variant(SpeedCourses.PROGRAM)), Sampling.STORED_ONLY);
  }

  @Benchmark
  public Scorecard judgeStoredAndGenerated() {
    return judge.judge(Entry.of(SpeedCourses.variant(SpeedCourses.PROGRAM)));
  }
}
