/** What a command works with: its terminal, its options and its workspace. */
@NullMarked
package dev.birdie.cli.context;

import org.jspecify.annotations.NullMarked;
