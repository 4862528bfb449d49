/** A course on disk: its puzzles, their settings and cases, and the entries stored for them. */
@NullMarked
package dev.birdie.course;

import org.jspecify.annotations.NullMarked;
