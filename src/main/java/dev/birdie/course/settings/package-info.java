/** Reads what a course, a puzzle and an entry state in their TOML files. */
@NullMarked
package dev.birdie.course.settings;

import org.jspecify.annotations.NullMarked;
