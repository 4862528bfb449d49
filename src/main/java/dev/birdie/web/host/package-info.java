/** What a host can see and do, for the host's page and {@code birdie host} alike. */
@NullMarked
package dev.birdie.web.host;

import org.jspecify.annotations.NullMarked;
