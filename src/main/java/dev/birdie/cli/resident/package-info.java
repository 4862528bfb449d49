/** The process that stays behind a command, so that the next finds its workspace warm. */
@NullMarked
package dev.birdie.cli.resident;

import org.jspecify.annotations.NullMarked;
