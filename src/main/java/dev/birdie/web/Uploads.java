package dev.birdie.web;

import dev.birdie.job.Deadline;
import java.time.Duration;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.EagerContentHandler.RetainedContentLoaderFactory;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Keeps a request from the routes until its body is in, so that a slow one holds no thread. */
final class Uploads extends Handler.Wrapper {
  static final Duration PATIENCE = Duration.ofMinutes(2);

  /** Over twice the usual limit of a source. The rest of a longer body is read by its route. */
  private static final int GATHERED_BYTES = 320 << 10;

  private static final int LONGER_AT_ONCE = 16;

  private final Duration patience;

  @SuppressWarnings("unchecked") // Jetty takes generic varargs.
  Uploads(Duration patience) {
    this.patience = patience;
    QoSHandler few = new QoSHandler();
    few.setMaxRequestCount(LONGER_AT_ONCE);
    few.include(Uploads::mayBeLonger);
    setHandler(
        new EagerContentHandler(few, new RetainedContentLoaderFactory(GATHERED_BYTES, 0, false)));
  }

  private static boolean mayBeLonger(Request request) {
    return Request.getContentBytesRead(request) >= GATHERED_BYTES;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    Deadline deadline = Deadline.after(patience);
    Request timed =
        new Request.Wrapper(request) {
          @Override
          public Content.@Nullable Chunk read() {
            Content.Chunk chunk = super.read();
            // Jetty's own timeout, of a silent connection, would only be retried.
            boolean isOverdue =
                chunk == null ? !deadline.hasTime() : Content.Chunk.isFailure(chunk, false);
            return isOverdue
                ? Content.Chunk.from(new EofException("The body is overdue"), true)
                : chunk;
          }
        };
    return super.handle(timed, response, callback);
  }
}
