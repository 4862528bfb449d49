/** Starts child JVMs that the Linux kernel confines, and measures what they use. */
@NullMarked
package dev.birdie.sandbox;

import org.jspecify.annotations.NullMarked;
