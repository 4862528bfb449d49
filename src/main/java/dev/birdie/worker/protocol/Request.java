package dev.birdie.worker.protocol;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * What a worker is asked to do. All but {@link Run} are work for javac, and their answer follows a
 * text that is empty unless the worker had to refuse.
 */
public sealed interface Request {
  void write(WireOut out) throws IOException;

  default byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (WireOut out = new WireOut(bytes)) {
      write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static Request read(WireIn in) throws IOException {
    return switch (in.readByte()) {
      case 'r' ->
          new Run(
              Program.read(in),
              Call.read(in),
              in.readInt(),
              in.readInt(),
              in.readLong(),
              in.list(Feed::read));
      case 'c' ->
          new Compile(
              in.text(),
              in.texts(),
              in.readInt(),
              in.list(WireIn::texts),
              in.constant(Typings.values()));
      case 'l' -> new ListChanges(in.text(), in.texts(), Target.read(in), in.readInt());
      case 'x' ->
          new Explore(
              in.text(),
              Target.read(in),
              Call.read(in),
              in.list(Feed::read),
              in.texts(),
              in.constant(Prospects.Quest.values()),
              in.readInt(),
              in.readLong());
      case 'v' -> new CompileVariants(in.text(), in.readInt(), EntryPoint.read(in), in.texts());
      case 'e' -> new Enclose(in.text(), in.readInt(), EntryPoint.read(in));
      case 'u' -> new Ungolf(in.text());
      default -> throw new StreamCorruptedException("unknown request");
    };
  }

  /** Answered with an {@link Outcome} for each feed, up to the first that spoils the worker. */
  record Run(
      Program program,
      Call call,
      int outputLimit,
      int stderrBytes,
      long scratchLimit,
      List<Feed> feeds)
      implements Request {
    public static final int USUAL_STDERR_BYTES = 8192;

    /** The property of a warm worker that serves one run, and so need not give up on any. */
    public static final String ALONE = "birdie.alone";

    /**
     * The property of a warm worker that serves one program, which may be of the private lane. It
     * gives the size of the stack that plain Java would have.
     */
    public static final String PRIVATE = "birdie.private";

    /**
     * Compiled frames are much smaller than interpreted ones, so a worker with earlier runs behind
     * it could go deeper than a new JVM. It gets one such part of a stack, and an overflow is in
     * doubt.
     */
    public static final int STACK_PARTS = 16;

    @Override
    public void write(WireOut out) throws IOException {
      out.writeByte('r');
      program.write(out);
      call.write(out);
      out.writeInt(outputLimit);
      out.writeInt(stderrBytes);
      out.writeLong(scratchLimit);
      out.list(feeds, Feed::write);
    }
  }

  /** A request about an entry's text. */
  sealed interface ForJavac extends Request {
    String text();
  }

  /**
   * Answered with one {@link Compilation}.
   *
   * @param companions whole source files to compile with the text
   * @param parameterLists the types to offer an untyped lambda, likeliest first
   */
  record Compile(
      String text,
      List<String> companions,
      int release,
      List<List<String>> parameterLists,
      Typings typings)
      implements ForJavac {
    @Override
    public void write(WireOut out) throws IOException {
      out.writeByte('c');
      out.text(text);
      out.texts(companions);
      out.writeInt(release);
      out.list(parameterLists, (types, to) -> to.texts(types));
      out.constant(typings);
    }
  }

  /**
   * Answered with a {@link Compilation} for each variant, or with none if they must be compiled one
   * by one. A variant differs from the text only inside its code.
   */
  record CompileVariants(String text, int release, EntryPoint entryPoint, List<String> variants)
      implements ForJavac {
    @Override
    public void write(WireOut out) throws IOException {
      out.writeByte('v');
      out.text(text);
      out.writeInt(release);
      entryPoint.write(out);
      out.texts(variants);
    }
  }

  /** How many of an untyped lambda's possible types to compile. */
  enum Typings {
    /** The likeliest, or all if that one does not compile. */
    LIKELIEST,
    ALL
  }

  /** Answered with the {@link Change}s of one of the {@link Change#STAGES} of trim's rewrites. */
  record ListChanges(String text, List<String> parameterTypes, Target target, int stage)
      implements ForJavac {
    @Override
    public void write(WireOut out) throws IOException {
      out.writeByte('l');
      out.text(text);
      out.texts(parameterTypes);
      target.write(out);
      out.writeInt(stage);
    }
  }

  /**
   * Answered with the {@link Prospects} of a quest. The text's own results are the standard.
   *
   * @param feeds what the text is given for each of the {@code inputs}
   * @param millis how long the search may take
   */
  record Explore(
      String text,
      Target target,
      Call call,
      List<Feed> feeds,
      List<String> inputs,
      Prospects.Quest quest,
      int millis,
      long seed)
      implements ForJavac {
    @Override
    public void write(WireOut out) throws IOException {
      out.writeByte('x');
      out.text(text);
      target.write(out);
      call.write(out);
      out.list(feeds, Feed::write);
      out.texts(inputs);
      out.constant(quest);
      out.writeInt(millis);
      out.writeLong(seed);
    }
  }

  /** Answered with a function's text and an open {@code class Main} that can call it. */
  record Enclose(String text, int release, EntryPoint entryPoint) implements ForJavac {
    @Override
    public void write(WireOut out) throws IOException {
      out.writeByte('e');
      out.text(text);
      out.writeInt(release);
      entryPoint.write(out);
    }
  }

  /** Answered with the text, laid out for reading. */
  record Ungolf(String text) implements ForJavac {
    @Override
    public void write(WireOut out) throws IOException {
      out.writeByte('u');
      out.text(text);
    }
  }
}
