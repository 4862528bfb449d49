package dev.birdie.worker.protocol;

import java.io.IOException;
import java.util.List;

/**
 * The mean time of one case in each sample, and the mean allocation of one case in all.
 *
 * @param isCold whether each case had newly loaded classes
 */
public record Samples(List<Double> nanos, double allocatedBytes, boolean isCold) {
  public void write(WireOut out) throws IOException {
    out.list(nanos, (sample, to) -> to.writeDouble(sample));
    out.writeDouble(allocatedBytes);
    out.writeBoolean(isCold);
  }

  public static Samples read(WireIn in) throws IOException {
    return new Samples(in.list(WireIn::readDouble), in.readDouble(), in.readBoolean());
  }
}
