package dev.birdie.worker.guard;

import java.util.Map;
import java.util.Optional;

/**
 * What an entry's bytecode can do on the JDK that runs this code.
 *
 * @param forbidden the first JDK member or feature that keeps the entry out of the warm lane
 * @param hasStaticState whether it has a static initializer or a static field that is no constant
 * @param hasInstanceState whether it declares an instance field, or may end the instance by exiting
 * @param readsStdin whether it may read the standard input
 * @param opensFiles whether it may open a file or a resource
 */
public record Inspection(
    Optional<String> forbidden,
    boolean hasStaticState,
    boolean hasInstanceState,
    boolean readsStdin,
    boolean opensFiles) {

  /** Inspects class files, keyed by binary name. */
  public static Inspection of(Map<String, byte[]> classes) {
    Optional<String> obstacle = Rewriter.obstacle(classes);
    return obstacle.isPresent()
        ? new Inspection(obstacle, true, true, true, true)
        : new Inspector(new EntryClasses(classes)).inspect();
  }
}
