/** The command line: a thin front on the judge. */
@NullMarked
package dev.birdie.cli;

import org.jspecify.annotations.NullMarked;
