/** All that runs in a child process: compiling an entry, and running it. */
@NullMarked
package dev.birdie.worker;

import org.jspecify.annotations.NullMarked;
