/** Runs a puzzle's generator, validator, checker and explainer. */
@NullMarked
package dev.birdie.judge.helpers;

import org.jspecify.annotations.NullMarked;
