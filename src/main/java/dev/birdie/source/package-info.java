/** An entry's text: how it is counted, what form it has, and how it is wrapped for javac. */
@NullMarked
package dev.birdie.source;

import org.jspecify.annotations.NullMarked;
