/** The entries that a course stores: whose they are, and from when. */
@NullMarked
package dev.birdie.course.entries;

import org.jspecify.annotations.NullMarked;
