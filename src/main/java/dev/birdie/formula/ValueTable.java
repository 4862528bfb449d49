package dev.birdie.formula;

import dev.birdie.source.Tightness;
import java.util.List;

/**
 * What an expression has to give. No two rows have the same arguments, and there is at least one.
 *
 * @param place where the expression will stand; one that is looser gets parentheses
 * @param hints literals above 99 that may be of use
 */
public record ValueTable(
    List<Given> variables, Primitive type, List<Mapping> rows, Tightness place, List<Long> hints) {
  /** A variable, or any primary expression that can be read at will, such as {@code a[i]}. */
  public record Given(String name, Primitive type) {}

  /** One row: a value for each variable, and the answers that will do. */
  public record Mapping(long[] arguments, Allowed allowed) {}

  boolean hasLongs() {
    return type == Primitive.LONG
        || variables.stream().anyMatch(variable -> variable.type == Primitive.LONG);
  }
}
