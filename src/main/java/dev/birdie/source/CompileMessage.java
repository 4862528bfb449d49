package dev.birdie.source;

/**
 * An error at an offset in the entry's own text, or at {@link #NOWHERE}.
 *
 * @param code javac's key for the message, or empty for one of Birdie's own
 */
public record CompileMessage(int offset, String code, String text) {
  public static final int NOWHERE = -1;

  public static CompileMessage general(String text) {
    return new CompileMessage(NOWHERE, "", text);
  }
}
