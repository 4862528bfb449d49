package dev.birdie.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** A link to Attempt This Online, which holds all that it runs; the three parts go on lines. */
record OnlineLink(String header, String code, String footer, List<String> arguments, String stdin) {
  private static final int ARRAY = 0x90;
  private static final int STRING = 0xdb;
  private static final String ENCODING = "utf-8";

  /** The site's first schema: a MessagePack array of strings, deflated, in URL-safe Base64. */
  String url() {
    String words = arguments.isEmpty() ? "" : Json.write(arguments);
    List<String> fields =
        List.of(
            "java", "", header, ENCODING, code, ENCODING, footer, ENCODING, words, stdin, ENCODING);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Deflater raw = new Deflater(Deflater.BEST_COMPRESSION, true);
    try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(packed, raw))) {
      out.write(ARRAY + fields.size());
      for (String field : fields) {
        byte[] bytes = field.getBytes(UTF_8);
        out.write(STRING);
        out.writeInt(bytes.length);
        out.write(bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      raw.end();
    }
    return "https://ato.pxeger.com/run?1="
        + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
  }
}
