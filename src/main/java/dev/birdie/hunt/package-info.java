/** Searches for an input on which an entry and the reference disagree. */
@NullMarked
package dev.birdie.hunt;

import org.jspecify.annotations.NullMarked;
