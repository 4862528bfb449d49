/** Golfers' passwords, sessions, tokens and drafts. */
@NullMarked
package dev.birdie.web.account;

import org.jspecify.annotations.NullMarked;
