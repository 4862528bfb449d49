package dev.birdie.worker.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigInteger;

/** All that a run can see or use up, other than its variables. */
final class Machine {
  private static final int DEEPEST = 2000;
  private static final int BYTES_A_STEP = 16;

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  final PrintStream out = new PrintStream(printed, false, UTF_8);
  ByteArrayInputStream in = new ByteArrayInputStream(new byte[0]);
  Object[] fields = {};
  private long fuel;
  private int depth;

  void start(byte[] stdin, long steps) {
    printed.reset();
    in = new ByteArrayInputStream(stdin);
    fuel = steps;
    depth = 0;
  }

  long fuel() {
    return fuel;
  }

  String printed() {
    return printed.toString(UTF_8);
  }

  void spend(long steps) {
    fuel -= steps;
    if (fuel < 0) {
      throw Halt.WRONG;
    }
  }

  /** Charges for a value by its size, so that no loop can double one until the heap is full. */
  Object made(Object value) {
    if (value instanceof CharSequence text) {
      spend(text.length() / BYTES_A_STEP);
    } else if (value instanceof BigInteger number) {
      spend(number.bitLength() / BYTES_A_STEP);
    }
    return value;
  }

  Object call(Computation.Evaluation body, Object[] frame) {
    spend(depth++ > DEEPEST ? Long.MAX_VALUE : 1);
    Object result = body.on(frame);
    depth--;
    return result;
  }
}
