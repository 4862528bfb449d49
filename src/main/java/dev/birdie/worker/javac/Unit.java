package dev.birdie.worker.javac;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.JavaFiles;
import dev.birdie.worker.protocol.EntryPoint;
import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A file for javac: an entry's imports, then a stretch of its text between a prefix and suffix. */
public final class Unit extends SimpleJavaFileObject {
  private final String content;
  private final int importsEnd;
  private final int prefixLength;
  private final int start;
  private final int end;

  private Unit(
      String name, String text, int importsEnd, String prefix, int start, int end, String suffix) {
    super(URI.create("string:///" + name + Kind.SOURCE.extension), Kind.SOURCE);
    this.content = text.substring(0, importsEnd) + prefix + text.substring(start, end) + suffix;
    this.importsEnd = importsEnd;
    this.prefixLength = prefix.length();
    this.start = start;
    this.end = end;
  }

  /** The text just as it is, in a file named after {@code name}. */
  public static Unit plain(String name, String text) {
    return new Unit(name, text, 0, "", 0, text.length(), "");
  }

  /** One of the files that a text holds. */
  public static Unit section(String text, JavaFiles.SourceFile file) {
    String name = file.name().replaceAll(".*/|\\.java$", "").replaceAll("\\W", "_");
    return new Unit("at" + file.start() + "/" + name, text, 0, "", file.start(), file.end(), "");
  }

  /** All that follows the imports, as the members of a class. */
  public static Unit members(String text, int importsEnd) {
    return wrapped(text, importsEnd, "", "");
  }

  /** All that follows the imports, inside a member of a class. */
  public static Unit wrapped(String text, int importsEnd, String before, String after) {
    return wrapped(EntryPoint.WRAPPER, text, importsEnd, before, importsEnd, text.length(), after);
  }

  static Unit wrapped(
      String name, String text, int importsEnd, String before, int start, int end, String after) {
    // The line break ends a closing line comment.
    return new Unit(
        name, text, importsEnd, "class " + name + "{" + before, start, end, "\n" + after + "}");
  }

  /** Where a position in this file is in the entry's own text. */
  public int offsetInEntry(long position) {
    if (position < importsEnd) {
      return (int) Math.max(0, position);
    }
    return (int) Math.min(end, start + Math.max(0, position - importsEnd - prefixLength));
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return content;
  }

  /** A public class may have any name. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
