/** What rewritten entries call in place of the JDK's standard streams, exit and files. */
@NullMarked
package dev.birdie.worker.shim;

import org.jspecify.annotations.NullMarked;
