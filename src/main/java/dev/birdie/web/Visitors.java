package dev.birdie.web;

import com.google.common.base.Strings;
import com.google.common.net.InetAddresses;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.Bans;
import dev.birdie.web.account.Account;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Credentials.Credential;
import dev.birdie.web.account.Secrets;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.SameSite;
import io.javalin.http.UnauthorizedResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Works out who sent a request: by cookie for the pages, and by token for the API. */
record Visitors(Course course, Accounts accounts, Hosting hosting) {
  private static final String SESSION = "birdie-session";
  private static final String FORM_KEY = "birdie-csrf";
  private static final String BEARER = "Bearer ";

  Optional<Golfer> signedIn(Context request) {
    return accountOf(request).flatMap(accounts::golferOf);
  }

  private Optional<Account> accountOf(Context request) {
    return Optional.ofNullable(request.cookie(SESSION))
        .flatMap(secret -> accounts.credentials().holding(Credential.SESSION, secret));
  }

  boolean isHost(Context request) {
    return signedIn(request).filter(accounts::isHost).isPresent();
  }

  /** The account that is signed in, which must be the one that the page was made for. */
  Account requireAccount(Context request) {
    Account account = accountOf(request).orElseThrow(Visitors::signedOut);
    String meant =
        RequestGuard.isScript(request)
            ? request.header("X-Birdie-Golfer")
            : request.formParam("as");
    if (meant != null && !account.tag().equals(meant)) {
      Golfer golfer = golferOf(account);
      throw new ConflictResponse(
          "This browser is now signed in as "
              + golfer.name()
              + ", so nothing was done. Reload the page to go on as "
              + golfer.name()
              + ", or sign in again.");
    }
    return unbanned(account);
  }

  /** The present name of the account that is signed in. */
  Golfer requireSignedIn(Context request) {
    return golferOf(requireAccount(request));
  }

  /** Does a short piece of work on an account, with no rename in between. */
  <T> T as(Account account, Function<Golfer, T> work) {
    return accounts.as(account, work).orElseThrow(Visitors::signedOut);
  }

  private Golfer golferOf(Account account) {
    return accounts.golferOf(account).orElseThrow(Visitors::signedOut);
  }

  static UnauthorizedResponse signedOut() {
    return new UnauthorizedResponse("You are signed out, so nothing was done.");
  }

  Golfer requireHost(Context request) {
    Golfer golfer = requireSignedIn(request);
    if (!accounts.isHost(golfer)) {
      throw new ForbiddenResponse(
          "This page is for the round's hosts. In the course, `birdie host grant <golfer>` makes one.");
    }
    return golfer;
  }

  /** Answers 403 for one who is banned. */
  Account unbanned(Account account) {
    Golfer golfer = golferOf(account);
    if (!accounts.isHost(golfer) && new Bans(course).all().has(golfer)) {
      throw new ForbiddenResponse("The host has banned " + golfer.name() + " from this round.");
    }
    return account;
  }

  /** The secret of this browser's session. */
  String session(Context request) {
    return Strings.nullToEmpty(request.cookie(SESSION));
  }

  Account requireToken(Context request) {
    return Optional.ofNullable(request.header("Authorization"))
        .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
        .flatMap(
            header ->
                accounts
                    .credentials()
                    .holding(Credential.TOKEN, header.substring(BEARER.length()).strip()))
        .map(this::unbanned)
        .orElseThrow(
            () ->
                new UnauthorizedResponse(
                    "The token is missing or unknown. Get one from the host, or from your own page.",
                    Map.of("WWW-Authenticate", "Bearer")));
  }

  void signIn(Context request, String session) {
    setCookie(request, SESSION, session, Credential.SESSION.life());
  }

  void signOut(Context request) {
    Optional.ofNullable(request.cookie(SESSION)).ifPresent(accounts.credentials()::revoke);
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
