/** The server: routes, guards, the judging queue and the live state of a course. */
@NullMarked
package dev.birdie.web;

import org.jspecify.annotations.NullMarked;
