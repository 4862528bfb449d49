/** Golfers' passwords, sessions and tokens. */
@NullMarked
package dev.birdie.web.account;

import org.jspecify.annotations.NullMarked;
