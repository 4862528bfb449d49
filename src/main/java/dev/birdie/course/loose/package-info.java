/** Makes a puzzle of a paste, a folder or a zip of tests, with no course around it. */
@NullMarked
package dev.birdie.course.loose;

import org.jspecify.annotations.NullMarked;
