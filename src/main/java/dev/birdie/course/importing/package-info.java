/** Turns Kattis and Polygon problem packages, and Competitive Companion files, into puzzles. */
@NullMarked
package dev.birdie.course.importing;

import org.jspecify.annotations.NullMarked;
