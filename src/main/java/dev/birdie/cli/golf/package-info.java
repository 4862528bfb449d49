/** The commands for golfers and contestants. */
@NullMarked
package dev.birdie.cli.golf;

import org.jspecify.annotations.NullMarked;
