package dev.birdie.strength;

/**
 * One small fault to put into a text.
 *
 * @param replacement what takes the place of the stretch from {@code start} to {@code end}
 * @param from that stretch, as it is told to a reader
 * @param to the replacement, likewise; empty if the stretch is dropped
 */
public record Mutation(int start, int end, String replacement, String from, String to) {
  public String applyTo(String text) {
    // The spaces keep it from fusing with its neighbours.
    return text.substring(0, start) + " " + replacement + " " + text.substring(end);
  }
}
