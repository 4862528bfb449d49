package dev.birdie.formula;

import com.google.common.base.Utf8;

/**
 * An expression that gives a table.
 *
 * @param isShortest whether all shorter ones of the grammar have been ruled out
 */
public record FoundFormula(String text, boolean isShortest) {
  static int bytes(String text) {
    return Utf8.encodedLength(text);
  }
}
