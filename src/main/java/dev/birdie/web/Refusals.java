package dev.birdie.web;

import com.google.common.base.Throwables;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import dev.birdie.web.page.EditorParts;
import dev.birdie.web.page.Pages;
import io.javalin.config.JavalinConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.InternalServerErrorResponse;
import io.javalin.http.TooManyRequestsResponse;
import io.javalin.router.EndpointNotFound;
import java.util.Map;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.QuietException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers a request that cannot be served, in Birdie's words: a page for a person, else JSON. */
record Refusals(PageRenderer renderer, HostLog log) {
  private static final String TEXT = "text/plain; charset=utf-8";
  private static final String NO_SUCH_ADDRESS =
      "There is nothing at this address. Check the link for a slip.";
  private static final String BROKEN =
      "A fault in the course's files is in the way, not your entry. The host has been told. Try again later.";
  private static final String OWN_FAULT =
      "The fault is the server's, not yours. Tell the host, whose log has the details.";

  void addTo(JavalinConfig config) {
    config.routes.exception(HttpResponseException.class, this::refuse);
    config.routes.exception(Exception.class, this::fail);
    config.jetty.modifyServer(jetty -> jetty.setErrorHandler(Refusals::refuseUnread));
  }

  /** For a request that is too malformed to reach a route. */
  private static boolean refuseUnread(Request request, Response response, Callback callback) {
    String message =
        response.getStatus() == HttpStatus.BAD_REQUEST.getCode()
            ? NO_SUCH_ADDRESS
            : "The server cannot take this request: "
                + HttpStatus.forStatus(response.getStatus()).getMessage()
                + ".";
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, TEXT);
    Content.Sink.write(response, true, message + "\n", callback);
    return true;
  }

  private void fail(Exception fault, Context request) {
    if (fault instanceof UsageException) {
      refuse(new BadRequestResponse(String.valueOf(fault.getMessage())), request);
    } else if (Throwables.getCausalChain(fault).stream()
        .anyMatch(QuietException.class::isInstance)) {
      // That is how Jetty marks what a client did.
      refuse(new BadRequestResponse("The request broke off. Send it again."), request);
    } else {
      log.fault(fault);
      refuse(
          new InternalServerErrorResponse(fault instanceof BadInputException ? BROKEN : OWN_FAULT),
          request);
    }
  }

  private void refuse(HttpResponseException refusal, Context request) {
    if (refusal instanceof TooManyRequestsResponse) {
      request.header("Retry-After", "1");
    }
    refusal.getDetails().forEach(request::header);
    request.status(refusal.getStatus());
    String message =
        refusal instanceof EndpointNotFound
                || HttpStatus.NOT_FOUND.getMessage().equals(refusal.getMessage())
            ? NO_SUCH_ADDRESS
            : String.valueOf(refusal.getMessage());
    if (RequestGuard.isApi(request) || RequestGuard.isScript(request)) {
      ApiRoutes.send(
          request,
          Map.of(
              "error", RequestGuard.isApi(request) ? message : EditorParts.inPageWords(message)));
    } else if (refusal instanceof LiveCourse.NotStarted) {
      renderer.show(request, frame -> new Pages(frame).waiting());
    } else {
      renderer.show(request, frame -> new Pages(frame).error(refusal.getStatus(), message));
    }
  }
}
