/** Writes a puzzle as a Kattis problem package. */
@NullMarked
package dev.birdie.exporting;

import org.jspecify.annotations.NullMarked;
