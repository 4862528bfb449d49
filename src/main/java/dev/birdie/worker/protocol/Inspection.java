package dev.birdie.worker.protocol;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * What an entry's bytecode can do on the worker's JDK, erring towards yes.
 *
 * @param lane the cheapest that can run it
 * @param forbidden the first JDK member or feature that calls for that lane, unless it is the warm
 * @param hasInstanceState whether an instance has a field, of its own or inherited
 * @param readsArguments whether a main method looks at its command line
 * @param usesChance whether it names a source of random numbers, the time or hash order
 * @param constants some of the numbers and texts in its code
 */
public record Inspection(
    Lane lane,
    Optional<String> forbidden,
    StaticState staticState,
    boolean hasInstanceState,
    boolean readsStdin,
    boolean opensFiles,
    boolean readsParameters,
    boolean readsArguments,
    boolean usesChance,
    List<String> constants) {

  public boolean hasStaticState() {
    return staticState != StaticState.NONE;
  }

  /** Whether it cannot see its input, and so runs alike under every convention. */
  public boolean ignoresInput() {
    return !readsStdin && !opensFiles && !readsParameters;
  }

  void write(WireOut out) throws IOException {
    out.constant(lane);
    out.text(forbidden.orElse(""));
    out.constant(staticState);
    for (boolean fact :
        List.of(
            hasInstanceState,
            readsStdin,
            opensFiles,
            readsParameters,
            readsArguments,
            usesChance)) {
      out.writeBoolean(fact);
    }
    out.texts(constants);
  }

  static Inspection read(WireIn in) throws IOException {
    return new Inspection(
        in.constant(Lane.values()),
        Optional.of(in.text()).filter(member -> !member.isEmpty()),
        in.constant(StaticState.values()),
        in.readBoolean(),
        in.readBoolean(),
        in.readBoolean(),
        in.readBoolean(),
        in.readBoolean(),
        in.readBoolean(),
        in.texts());
  }
}
