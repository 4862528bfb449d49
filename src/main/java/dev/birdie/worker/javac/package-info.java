/** Finds the form of an entry and compiles it, with the javac of a worker. */
@NullMarked
package dev.birdie.worker.javac;

import org.jspecify.annotations.NullMarked;
