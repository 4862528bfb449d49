/** Results as text for people and for programs. All that users wrote stays text here. */
@NullMarked
package dev.birdie.report;

import org.jspecify.annotations.NullMarked;
