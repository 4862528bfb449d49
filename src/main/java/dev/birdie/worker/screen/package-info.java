/** An interpreter for the Java that golfers write, which weeds out texts without compiling them. */
@NullMarked
package dev.birdie.worker.screen;

import org.jspecify.annotations.NullMarked;
