/** What a round leaves on record in its course, besides the entries. */
@NullMarked
package dev.birdie.course.round;

import org.jspecify.annotations.NullMarked;
