/** Reads and writes files: durably, as people save them, and with clear errors. */
@NullMarked
package dev.birdie.files;

import org.jspecify.annotations.NullMarked;
