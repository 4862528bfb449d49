/** An entry's tokens and syntax tree, in the terms that rewrites need. */
@NullMarked
package dev.birdie.worker.syntax;

import org.jspecify.annotations.NullMarked;
