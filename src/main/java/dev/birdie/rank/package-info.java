/** A course's stored entries: their verdicts, their ranks, and whether they still pass. */
@NullMarked
package dev.birdie.rank;

import org.jspecify.annotations.NullMarked;
