/** Makes a passing entry shorter, and lays a golfed one out for reading. */
@NullMarked
package dev.birdie.trim;

import org.jspecify.annotations.NullMarked;
