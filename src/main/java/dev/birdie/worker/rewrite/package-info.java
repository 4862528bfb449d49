/** The changes that trim proposes; none is trusted until it has been judged. */
@NullMarked
package dev.birdie.worker.rewrite;

import org.jspecify.annotations.NullMarked;
