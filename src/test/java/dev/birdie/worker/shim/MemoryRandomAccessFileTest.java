package dev.birdie.worker.shim;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.worker.protocol.Feed;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class MemoryRandomAccessFileTest {
  private static final String TEXT = "a\r\nb\rc\n\n\u00e9\r\rlast";

  @Property(tries = 200, seed = "1")
  void agreesWithARealFileOnAnySequenceOfCalls(
      @ForAll @Size(max = 40) List<@IntRange(min = 0, max = 119) Integer> steps)
      throws IOException {
    Path file = Files.createTempFile("birdie", null);
    World world = World.enter(Feed.ofStdin(new byte[0]), 0, 1 << 20, false);
    try (world;
        RandomAccessFile real = new RandomAccessFile(file.toFile(), "rw");
        MemoryRandomAccessFile shim = new MemoryRandomAccessFile("f", "rw")) {
      for (int step : steps) {
        int amount = step / 6;
        switch (step % 6) {
          case 0 -> {
            real.writeBytes(TEXT.substring(amount % TEXT.length()));
            shim.writeBytes(TEXT.substring(amount % TEXT.length()));
          }
          case 1 -> {
            real.seek(amount);
            shim.seek(amount);
          }
          case 2 -> assertThat(shim.readLine()).isEqualTo(real.readLine());
          case 3 -> assertThat(shim.read()).isEqualTo(real.read());
          case 4 -> assertThat(shim.skipBytes(amount)).isEqualTo(real.skipBytes(amount));
          default -> assertThat(shim.read(new byte[amount])).isEqualTo(real.read(new byte[amount]));
        }
        assertThat(shim.getFilePointer()).isEqualTo(real.getFilePointer());
        assertThat(shim.length()).isEqualTo(real.length());
      }
    } finally {
      Files.delete(file);
    }
  }
}
