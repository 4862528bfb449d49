/** Regression-checks a course from another project's JUnit 5 tests. */
@NullMarked
package dev.birdie.junit;

import org.jspecify.annotations.NullMarked;
