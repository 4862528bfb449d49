/** What the templates show, for the server and for a static site. */
@NullMarked
package dev.birdie.web.page;

import org.jspecify.annotations.NullMarked;
