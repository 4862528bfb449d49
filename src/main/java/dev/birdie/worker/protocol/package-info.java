/** What the engine and its workers say to each other. */
@NullMarked
package dev.birdie.worker.protocol;

import org.jspecify.annotations.NullMarked;
