/** Measures a puzzle's stored cases by the faults that they miss, and finds cases for those. */
@NullMarked
package dev.birdie.strength;

import org.jspecify.annotations.NullMarked;
