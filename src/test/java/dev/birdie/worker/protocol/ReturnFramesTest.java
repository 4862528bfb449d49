package dev.birdie.worker.protocol;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReturnFramesTest {
  private final Random random = new Random(1);

  /** Made of the key's own bytes, so that it comes as near to a frame as chance can. */
  private byte[] text(byte[] key) {
    byte[] text = new byte[random.nextInt(20)];
    for (int i = 0; i < text.length; i++) {
      text[i] = key[random.nextInt(key.length)];
    }
    return text;
  }

  @Test
  void eachCallGetsItsOwnOutputAndValueWhereverTheStreamIsCut() {
    for (int round = 0; round < 500; round++) {
      ReturnFrames frames = new ReturnFrames(random.nextLong());
      byte[] key = Longs.toByteArray(frames.key());
      byte[][] printed = {text(key), text(key), text(key)};
      byte[][] values = {text(key), text(key), text(key)};
      byte[] stream = {};
      int[] ends = new int[3];
      for (int call = 0; call < 3; call++) {
        stream = Bytes.concat(stream, printed[call], frames.frame(values[call]));
        ends[call] = stream.length;
      }
      int cut = round % 2 == 0 ? stream.length : random.nextInt(stream.length);
      List<Outcome.Return> returns = new ArrayList<>();

      byte[] stdout = frames.takeOut(Arrays.copyOf(stream, cut), returns);

      assertThat(returns).hasSize((int) IntStream.of(ends).filter(end -> end <= cut).count());
      List<Outcome> calls =
          new Outcome(Ending.EXITED, 0, stdout, new byte[0], returns, Cost.NONE).ofEachCall(3);
      assertThat(calls).hasSize(Math.min(3, returns.size() + 1));
      for (int call = 0; call < returns.size(); call++) {
        assertThat(calls.get(call).stdout()).isEqualTo(printed[call]);
        assertThat(calls.get(call).returns().get(0).value()).isEqualTo(values[call]);
      }
    }
  }
}
