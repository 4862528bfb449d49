/** The ways to compare an output with its answer. */
@NullMarked
package dev.birdie.course.compare;

import org.jspecify.annotations.NullMarked;
