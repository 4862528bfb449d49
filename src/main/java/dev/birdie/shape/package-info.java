/** What a puzzle's input looks like, and the ways in which it can reach an entry. */
@NullMarked
package dev.birdie.shape;

import org.jspecify.annotations.NullMarked;
