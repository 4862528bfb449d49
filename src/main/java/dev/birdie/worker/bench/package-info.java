/** Runs JMH on one program, inside a child process. */
@NullMarked
package dev.birdie.worker.bench;

import org.jspecify.annotations.NullMarked;
