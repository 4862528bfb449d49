package dev.birdie.worker.protocol;

import dev.birdie.source.Form;
import java.io.IOException;
import java.util.List;

/**
 * A place where a program can be started.
 *
 * @param member a method's name and descriptor, a field's name, or {@link #INITIALIZER}
 * @param parameterTypes those of all curried stages, in order
 * @param callSyntax a function's call in Java, with {@code %s} for each argument
 */
public record EntryPoint(
    Form form,
    String className,
    String member,
    List<String> parameterTypes,
    boolean returnsValue,
    String callSyntax) {
  /** The name of a wrapper class, and of the class that javac makes of a compact source file. */
  public static final String WRAPPER = "$Entry";

  /** The wrapper's method that returns a lambda. */
  public static final String LAMBDA_FACTORY = "$f";

  /** The member of a program that does its work while its class is initialised. */
  public static final String INITIALIZER = "<clinit>";

  void write(WireOut out) throws IOException {
    out.constant(form);
    out.text(className);
    out.text(member);
    out.texts(parameterTypes);
    out.writeBoolean(returnsValue);
    out.text(callSyntax);
  }

  static EntryPoint read(WireIn in) throws IOException {
    return new EntryPoint(
        in.constant(Form.values()), in.text(), in.text(), in.texts(), in.readBoolean(), in.text());
  }
}
