/** The commands that make and check a course. */
@NullMarked
package dev.birdie.cli.setter;

import org.jspecify.annotations.NullMarked;
