package dev.birdie.worker.protocol;

import dev.birdie.worker.guard.Inspection;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/**
 * Classes as javac made them, by binary name, and what their bytecode can do.
 *
 * @param isTraced whether the warm lane is to report the branches that each run takes
 */
public record Program(Map<String, byte[]> classes, Inspection inspection, boolean isTraced) {
  public Program(Map<String, byte[]> classes, Inspection inspection) {
    this(classes, inspection, false);
  }

  public Program traced() {
    return new Program(classes, inspection, true);
  }

  public boolean hasSameClasses(Program other) {
    return classes.size() == other.classes.size()
        && classes.entrySet().stream()
            .allMatch(each -> Arrays.equals(each.getValue(), other.classes.get(each.getKey())));
  }

  void write(WireOut out) throws IOException {
    out.blobs(classes);
    out.text(inspection.forbidden().orElse(""));
    out.writeBoolean(inspection.hasStaticState());
    out.writeBoolean(inspection.hasInstanceState());
    out.writeBoolean(inspection.readsStdin());
    out.writeBoolean(inspection.opensFiles());
    out.writeBoolean(isTraced);
  }

  static Program read(WireIn in) throws IOException {
    return new Program(
        in.blobs(),
        new Inspection(
            Optional.of(in.text()).filter(member -> !member.isEmpty()),
            in.readBoolean(),
            in.readBoolean(),
            in.readBoolean(),
            in.readBoolean()),
        in.readBoolean());
  }
}
