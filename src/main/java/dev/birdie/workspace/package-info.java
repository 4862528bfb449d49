/** Owns the workers, the puzzles, the cache and the jobs that the fronts share. */
@NullMarked
package dev.birdie.workspace;

import org.jspecify.annotations.NullMarked;
