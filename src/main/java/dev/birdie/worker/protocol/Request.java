package dev.birdie.worker.protocol;

import java.io.IOException;
import java.util.List;

/** A job for a worker. */
public sealed interface Request {
  void write(WireOut out) throws IOException;

  static Request read(WireIn in) throws IOException {
    return in.readBoolean()
        ? new Compile(
            in.text(),
            in.texts(),
            in.readInt(),
            in.list(WireIn::texts),
            in.constant(Typings.values()))
        : new Run(
            Program.read(in), Call.read(in), in.readInt(), in.readLong(), in.list(Feed::read));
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
      implements Request {
    @Override
    public void write(WireOut out) throws IOException {
      out.writeBoolean(true);
      out.text(text);
      out.texts(companions);
      out.writeInt(release);
      out.list(parameterLists, (types, to) -> to.texts(types));
      out.constant(typings);
    }
  }

  /** Answered with an {@link Outcome} for each feed, up to the first that spoils the worker. */
  record Run(Program program, Call call, int outputLimit, long scratchLimit, List<Feed> feeds)
      implements Request {
    @Override
    public void write(WireOut out) throws IOException {
      out.writeBoolean(false);
      program.write(out);
      call.write(out);
      out.writeInt(outputLimit);
      out.writeLong(scratchLimit);
      out.list(feeds, Feed::write);
    }
  }

  /** How many of an untyped lambda's possible types to compile. */
  enum Typings {
    /** The likeliest, or all if that one does not compile. */
    LIKELIEST,
    ALL
  }
}
