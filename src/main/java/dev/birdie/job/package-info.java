/** Work on other threads, with progress, deadlines and cancellation. */
@NullMarked
package dev.birdie.job;

import org.jspecify.annotations.NullMarked;
