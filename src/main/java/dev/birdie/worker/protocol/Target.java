package dev.birdie.worker.protocol;

import com.google.common.base.Utf8;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import java.io.IOException;
import java.util.List;

/**
 * An entry's form, and what the result of trimming it may be.
 *
 * @param otherForms those that it may take, each under any convention; none to keep its own
 * @param signatures the parameters that it may then have, likeliest first
 */
public record Target(
    Form form,
    int release,
    boolean countsChars,
    List<Form> otherForms,
    List<Signature> signatures) {
  public Target(Form form, int release) {
    this(form, release, false, List.of(), List.of());
  }

  public Target withForm(Form current) {
    return new Target(current, release, countsChars, otherForms, signatures);
  }

  public boolean hasVar() {
    return release >= 10;
  }

  public boolean hasRepeat() {
    return release >= 11;
  }

  public boolean hasCompactSource() {
    return release >= 25;
  }

  public boolean mayReform() {
    return !otherForms.isEmpty();
  }

  public boolean allows(Form other) {
    return mayReform() ? otherForms.contains(other) : other == form;
  }

  /** What a text scores. */
  public int size(String text) {
    return countsChars ? text.codePointCount(0, text.length()) : Utf8.encodedLength(text);
  }

  void write(WireOut out) throws IOException {
    out.constant(form);
    out.writeInt(release);
    out.writeBoolean(countsChars);
    out.list(otherForms, (other, to) -> to.constant(other));
    out.list(signatures, Call::write);
  }

  static Target read(WireIn in) throws IOException {
    return new Target(
        in.constant(Form.values()),
        in.readInt(),
        in.readBoolean(),
        in.list(from -> from.constant(Form.values())),
        in.list(Call::readSignature));
  }
}
