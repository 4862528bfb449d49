/** Judges a file on every save. */
@NullMarked
package dev.birdie.watch;

import org.jspecify.annotations.NullMarked;
