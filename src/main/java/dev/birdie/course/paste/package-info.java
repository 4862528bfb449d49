/** Reads test cases as posts give them: a style finds the cases, and columns give them types. */
@NullMarked
package dev.birdie.course.paste;

import org.jspecify.annotations.NullMarked;
