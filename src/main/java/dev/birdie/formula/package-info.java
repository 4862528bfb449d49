/** The search for the shortest Java expression that gives a table of values. */
@NullMarked
package dev.birdie.formula;

import org.jspecify.annotations.NullMarked;
