/** Runs validators that are written in the checktestdata language. */
@NullMarked
package dev.birdie.course.ctd;

import org.jspecify.annotations.NullMarked;
