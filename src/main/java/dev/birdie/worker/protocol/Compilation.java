package dev.birdie.worker.protocol;

import dev.birdie.source.CompileMessage;
import dev.birdie.source.Form;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * What came of compiling an entry: builds, or else errors.
 *
 * @param form empty if the text did not parse
 * @param builds one, or one for each type that an untyped lambda compiled for
 * @param moreTypings whether an untyped lambda has types that were not tried
 * @param neededJava the Java version that the errors call for, or 0
 */
public record Compilation(
    Optional<Form> form,
    List<Build> builds,
    boolean moreTypings,
    List<CompileMessage> errors,
    int neededJava) {

  /** A program and the places where it can be started, likeliest first. */
  public record Build(Program program, List<EntryPoint> entryPoints) {
    void write(WireOut out) throws IOException {
      program.write(out);
      out.list(entryPoints, EntryPoint::write);
    }

    static Build read(WireIn in) throws IOException {
      return new Build(Program.read(in), in.list(EntryPoint::read));
    }
  }

  public static Compilation failed(String reason) {
    return new Compilation(
        Optional.empty(), List.of(), false, List.of(CompileMessage.general(reason)), 0);
  }

  /** The size of all its class files. */
  public int bytes() {
    return builds.stream()
        .flatMap(build -> build.program().classes().values().stream())
        .mapToInt(file -> file.length)
        .sum();
  }

  public void write(WireOut out) throws IOException {
    out.list(form.stream().toList(), (value, to) -> to.constant(value));
    out.list(builds, Build::write);
    out.writeBoolean(moreTypings);
    out.list(
        errors,
        (error, to) -> {
          to.writeInt(error.offset());
          to.text(error.code());
          to.text(error.text());
        });
    out.writeInt(neededJava);
  }

  public static Compilation read(WireIn in) throws IOException {
    return new Compilation(
        in.list(from -> from.constant(Form.values())).stream().findFirst(),
        in.list(Build::read),
        in.readBoolean(),
        in.list(from -> new CompileMessage(from.readInt(), from.text(), from.text())),
        in.readInt());
  }
}
