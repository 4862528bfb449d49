/** Measures how fast passing entries run, and ranks them by it. */
@NullMarked
package dev.birdie.bench;

import org.jspecify.annotations.NullMarked;
