/** Proves the protections of a machine by trying them. */
@NullMarked
package dev.birdie.doctor;

import org.jspecify.annotations.NullMarked;
