/** Counts the branches that a run takes, so that a hunt can tell which inputs are new. */
@NullMarked
package dev.birdie.worker.coverage;

import org.jspecify.annotations.NullMarked;
