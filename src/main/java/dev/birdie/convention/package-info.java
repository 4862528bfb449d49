/** The ways in which an entry takes its input and gives its answer. */
@NullMarked
package dev.birdie.convention;

import org.jspecify.annotations.NullMarked;
