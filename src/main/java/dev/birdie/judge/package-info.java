/** Makes a verdict: finds an entry's convention, runs the cases, and compares. */
@NullMarked
package dev.birdie.judge;

import org.jspecify.annotations.NullMarked;
