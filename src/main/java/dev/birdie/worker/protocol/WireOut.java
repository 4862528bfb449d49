package dev.birdie.worker.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** Writes the values that {@link WireIn} reads. */
public final class WireOut extends DataOutputStream {
  /** How to write one value. */
  public interface Encoder<T> {
    void write(T value, WireOut out) throws IOException;
  }

  public WireOut(OutputStream out) {
    super(new BufferedOutputStream(out));
  }

  public void blob(byte[] bytes) throws IOException {
    writeInt(bytes.length);
    write(bytes);
  }

  public void text(String text) throws IOException {
    blob(text.getBytes(UTF_8));
  }

  public void constant(Enum<?> value) throws IOException {
    writeByte(value.ordinal());
  }

  public <T> void list(List<T> values, Encoder<T> encoder) throws IOException {
    writeInt(values.size());
    for (T value : values) {
      encoder.write(value, this);
    }
  }

  void texts(List<String> texts) throws IOException {
    list(texts, (text, out) -> out.text(text));
  }

  void blobs(Map<String, byte[]> named) throws IOException {
    writeInt(named.size());
    for (Map.Entry<String, byte[]> each : named.entrySet()) {
      text(each.getKey());
      blob(each.getValue());
    }
  }
}
