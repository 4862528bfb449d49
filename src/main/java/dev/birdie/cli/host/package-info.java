/** The commands that publish a round. */
@NullMarked
package dev.birdie.cli.host;

import org.jspecify.annotations.NullMarked;
