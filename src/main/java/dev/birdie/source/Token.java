package dev.birdie.source;

/** A token or a comment, spelt as in the source. */
public record Token(Category kind, int start, String text) {
  /** As much as layout needs to know of a token. */
  public enum Category {
    WORD,
    LITERAL,
    SYMBOL,
    LINE_COMMENT,
    BLOCK_COMMENT
  }

  public int end() {
    return start + text.length();
  }

  public boolean is(String spelling) {
    return text.equals(spelling);
  }

  public boolean isComment() {
    return kind == Category.LINE_COMMENT || kind == Category.BLOCK_COMMENT;
  }
}
