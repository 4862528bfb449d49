package dev.birdie.web.page;

import com.google.common.base.Ascii;
import dev.birdie.report.Visible;

/** Cuts an entry's input and output down to what a page can show, with nothing invisible. */
public final class Excerpt {
  /** A browser takes many seconds to lay out megabytes. */
  public static final int MOST_OUTPUT_CHARS = 128 << 10;

  private static final int MOST_CHARS = 4000;

  private Excerpt() {}

  public static String of(String text) {
    return Visible.block(Ascii.truncate(text, MOST_CHARS, "…"));
  }

  /** As {@link #of}, for output that a golfer has asked to see. */
  public static String ofOutput(String text) {
    return Visible.block(Ascii.truncate(text, MOST_OUTPUT_CHARS, "…"));
  }

  /** As {@link #of}, with a dot for each space. */
  public static String dotted(String text) {
    return of(text).replace(' ', '·');
  }

  /** As {@link #of}, for a text whose end matters most. */
  public static String ofEnd(String text) {
    return Visible.block(
        text.length() > MOST_CHARS ? "…" + text.substring(text.length() - MOST_CHARS) : text);
  }
}
