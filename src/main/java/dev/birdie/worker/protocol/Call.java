package dev.birdie.worker.protocol;

import dev.birdie.shape.ParameterType;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import java.io.IOException;
import java.util.List;

/**
 * How to call an entry point and read its answer.
 *
 * @param answerAt {@link #PRINTED}, {@link #RETURNED}, or the index of the argument that holds it
 */
public record Call(EntryPoint entryPoint, Signature signature, int answerAt, Layout layout) {
  public static final int PRINTED = -1;
  public static final int RETURNED = -2;

  public static final Signature NO_PARAMETERS = new Signature(List.of(), Signature.Split.WHOLE);

  /** For a program that is not Java. */
  public static final Call NATIVE =
      printing(new EntryPoint(Form.PROGRAM, "", "main", List.of(), false, ""));

  public static Call printing(EntryPoint entryPoint) {
    return new Call(entryPoint, NO_PARAMETERS, PRINTED, Layout.WORDS);
  }

  void write(WireOut out) throws IOException {
    entryPoint.write(out);
    write(signature, out);
    out.writeInt(answerAt);
    out.constant(layout);
  }

  static void write(Signature signature, WireOut out) throws IOException {
    out.list(
        signature.types(),
        (type, to) -> {
          to.text(type.javaName());
          to.constant(type.decoding());
        });
    out.constant(signature.split());
    out.list(signature.picks(), (pick, to) -> to.writeInt(pick));
    out.text(signature.format());
    out.writeBoolean(signature.spreads());
  }

  static Call read(WireIn in) throws IOException {
    return new Call(
        EntryPoint.read(in), readSignature(in), in.readInt(), in.constant(Layout.values()));
  }

  static Signature readSignature(WireIn in) throws IOException {
    return new Signature(
        in.list(
            from -> new ParameterType(from.text(), from.constant(ParameterType.Decoding.values()))),
        in.constant(Signature.Split.values()),
        in.list(from -> from.readInt()),
        in.text(),
        in.readBoolean());
  }
}
