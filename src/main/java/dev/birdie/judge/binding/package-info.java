/** Pairs a compiled entry with the conventions that it may use, and gives it cases under one. */
@NullMarked
package dev.birdie.judge.binding;

import org.jspecify.annotations.NullMarked;
