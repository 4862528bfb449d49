/** What hunt and trim have a worker add to bytecode: branch counters and a limit on loops. */
@NullMarked
package dev.birdie.worker.instrument;

import org.jspecify.annotations.NullMarked;
