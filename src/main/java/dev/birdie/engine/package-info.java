/** Starts, pools, watches and talks to the child processes. */
@NullMarked
package dev.birdie.engine;

import org.jspecify.annotations.NullMarked;
