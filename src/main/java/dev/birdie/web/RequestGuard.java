package dev.birdie.web;

import static java.util.Objects.requireNonNullElse;

import com.google.common.net.InetAddresses;
import dev.birdie.web.page.Frame;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Map;

/** Checks every request before it reaches a route, and sets the headers that every answer has. */
record RequestGuard(Hosting hosting, Visitors visitors) {
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy", Frame.POLICY + "; frame-ancestors 'none'",
          "X-Content-Type-Options", "nosniff",
          "Referrer-Policy", "same-origin",
          "Cross-Origin-Resource-Policy", "same-origin",
          "Cache-Control", "no-store");

  static boolean isApi(Context request) {
    return request.path().startsWith("/api/");
  }

  static boolean isScript(Context request) {
    return request.header("X-CSRF-Token") != null;
  }

  void check(Context request) {
    HEADERS.forEach(request::header);
    if (!isOwnName(request.req().getServerName())) {
      throw new ForbiddenResponse(
          "This server does not answer to that name. Its host can name it with --url.");
    }
    requirePlainBody(request);
    // The API reads no forms and ignores cookies, so another site has nothing to borrow there.
    if (request.method().equals(HandlerType.POST) && !isApi(request)) {
      requireOwnForm(request);
    }
  }

  private void requireOwnForm(Context request) {
    // The form key's cookie expires about when the session's does.
    if (isScript(request) && visitors.signedIn(request).isEmpty()) {
      throw Visitors.signedOut();
    }
    if (!isOwnOrigin(request) || !visitors.hasFormKey(request)) {
      throw new ForbiddenResponse(
          "The request did not come from one of this site's pages. Reload the page and try again.");
    }
  }

  /** Parsing a multipart body would put its parts on disk. */
  private static void requirePlainBody(Context request) {
    String charset = requireNonNullElse(request.characterEncoding(), "UTF-8");
    if (request.isMultipart() || !(isApi(request) || charset.equalsIgnoreCase("UTF-8"))) {
      throw new HttpResponseException(
          HttpStatus.UNSUPPORTED_MEDIA_TYPE.getCode(),
          "Send the text itself as the body, in UTF-8.");
    }
  }

  /** DNS rebinding needs a name of the attacker's, so a bare address is always safe. */
  private boolean isOwnName(String name) {
    return InetAddresses.isUriInetAddress(name)
        || name.equalsIgnoreCase("localhost")
        || name.equalsIgnoreCase(hosting.host())
        || hosting.url().filter(url -> name.equalsIgnoreCase(url.getHost())).isPresent();
  }

  private boolean isOwnOrigin(Context request) {
    String origin = request.header("Origin");
    return origin == null
        || origin.equalsIgnoreCase("http://" + request.host())
        || origin.equalsIgnoreCase("https://" + request.host())
        || hosting
            .url()
            .filter(url -> origin.equalsIgnoreCase(url.getScheme() + "://" + url.getAuthority()))
            .isPresent();
  }
}
