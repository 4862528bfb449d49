/** Decides from its bytecode whether an entry may share a JVM, and rewrites it so that it can. */
@NullMarked
package dev.birdie.worker.guard;

import org.jspecify.annotations.NullMarked;
