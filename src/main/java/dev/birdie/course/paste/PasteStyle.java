package dev.birdie.course.paste;

import java.util.List;

/** One way in which posts lay out their cases. */
interface PasteStyle {
  /** Completes the phrase "Read 4 cases as …". */
  String name();

  /** The cases; none if the paste is not in this style. Throws if it is, but cannot be read. */
  List<PastedCase> read(List<PasteLine> lines, Doubts doubts);
}
