package dev.birdie.web;

import com.google.common.base.Strings;
import com.google.common.net.InetAddresses;
import dev.birdie.course.entries.Golfer;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Accounts.Credential;
import dev.birdie.web.account.Secrets;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import io.javalin.http.UnauthorizedResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;

/** Works out who sent a request: by cookie for the pages, and by token for the API. */
record Visitors(Accounts accounts, Hosting hosting) {
  private static final String SESSION = "birdie-session";
  private static final String FORM_KEY = "birdie-csrf";
  private static final String BEARER = "Bearer ";

  Optional<Golfer> signedIn(Context request) {
    return Optional.ofNullable(request.cookie(SESSION))
        .flatMap(secret -> accounts.holder(Credential.SESSION, secret));
  }

  Golfer requireSignedIn(Context request) {
    return signedIn(request).orElseThrow(() -> new UnauthorizedResponse("Sign in first."));
  }

  Golfer requireToken(Context request) {
    return Optional.ofNullable(request.header("Authorization"))
        .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
        .flatMap(
            header -> accounts.holder(Credential.TOKEN, header.substring(BEARER.length()).strip()))
        .orElseThrow(
            () ->
                new UnauthorizedResponse(
                    "The token is missing or unknown. Get one from the host, or from your own page.",
                    Map.of("WWW-Authenticate", "Bearer")));
  }

  void signIn(Context request, Golfer golfer) {
    setCookie(
        request, SESSION, accounts.issue(Credential.SESSION, golfer), Credential.SESSION.life());
  }

  void signOut(Context request) {
    Optional.ofNullable(request.cookie(SESSION)).ifPresent(accounts::revoke);
    setCookie(request, SESSION, "", Duration.ZERO);
  }

  /** What this browser's forms must send back, which no other site can read. */
  String formKey(Context request) {
    String key = request.cookie(FORM_KEY);
    if (key == null || key.isEmpty()) {
      key = Secrets.fresh();
      setCookie(request, FORM_KEY, key, Credential.SESSION.life());
    }
    return key;
  }

  boolean hasFormKey(Context request) {
    String key = Strings.nullToEmpty(request.cookie(FORM_KEY));
    String header = request.header("X-CSRF-Token");
    return !key.isEmpty()
        && Secrets.same(key, header == null ? Requests.field(request, "csrf") : header);
  }

  /** The visitor's address, which a proxy on this machine gives last in its header. */
  String address(Context request) {
    String peer = request.req().getRemoteAddr();
    // Some proxies add a header of their own after the visitor's.
    String forwarded =
        String.join(",", Collections.list(request.req().getHeaders("X-Forwarded-For")));
    boolean proxied =
        hosting.url().isPresent()
            && InetAddresses.isUriInetAddress(peer)
            && InetAddresses.forUriString(peer).isLoopbackAddress();
    return proxied && !forwarded.isEmpty()
        ? forwarded.substring(forwarded.lastIndexOf(',') + 1).strip()
        : peer;
  }

  private void setCookie(Context request, String name, String value, Duration life) {
    Cookie cookie = new Cookie(name, value, "/", (int) life.toSeconds(), hosting.usesTls(), true);
    cookie.setSameSite(SameSite.LAX);
    request.cookie(cookie);
  }
}
