package dev.birdie.worker.protocol;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Classes as javac made them, by binary name, and what their bytecode can do.
 *
 * @param traces whether the warm lane is to report the branches that each run takes
 * @param loopLimit after how many turns of its loops a method throws; 0 for never
 * @param isContest whether the property ONLINE_JUDGE is set for it
 * @param command empty for Java; else it starts the program, and the classes are its files
 */
public record Program(
    Map<String, byte[]> classes,
    Inspection inspection,
    boolean traces,
    int loopLimit,
    boolean isContest,
    List<String> command) {
  /** The method of {@link Math} that counts a loop's turns, and throws at the limit. */
  public static final String LOOP_COUNTER = "decrementExact";

  public static final String CONTEST_PROPERTY = "ONLINE_JUDGE";

  public Program(Map<String, byte[]> classes, Inspection inspection) {
    this(classes, inspection, false, 0, false, List.of());
  }

  /** One that is not Java, of which nothing is known but that it reads stdin. */
  public static Program ofNative(Map<String, byte[]> files, List<String> command) {
    Inspection unknown =
        new Inspection(
            Lane.NATIVE,
            Optional.of("native code"),
            StaticState.LASTING,
            false,
            true,
            false,
            false,
            false,
            false,
            List.of());
    return new Program(files, unknown, false, 0, false, command);
  }

  public Program traced() {
    return new Program(classes, inspection, true, loopLimit, isContest, command);
  }

  public Program withLoopLimit(int turns) {
    return new Program(classes, inspection, traces, turns, isContest, command);
  }

  public Program withContest(boolean contest) {
    return new Program(classes, inspection, traces, loopLimit, contest, command);
  }

  public Lane lane() {
    return inspection.lane();
  }

  public boolean hasSameClasses(Program other) {
    return classes.size() == other.classes.size()
        && classes.entrySet().stream()
            .allMatch(each -> Arrays.equals(each.getValue(), other.classes.get(each.getKey())));
  }

  void write(WireOut out) throws IOException {
    out.blobs(classes);
    inspection.write(out);
    out.writeBoolean(traces);
    out.writeInt(loopLimit);
    out.writeBoolean(isContest);
  }

  static Program read(WireIn in) throws IOException {
    return new Program(
        in.blobs(),
        Inspection.read(in),
        in.readBoolean(),
        in.readInt(),
        in.readBoolean(),
        List.of());
  }
}
