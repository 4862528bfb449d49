package dev.birdie.web;

import static java.util.Objects.requireNonNullElse;

import dev.birdie.course.entries.Golfer;
import dev.birdie.source.UsageException;
import dev.birdie.web.account.Account;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Credentials;
import dev.birdie.web.account.Credentials.Credential;
import dev.birdie.web.account.Secrets;
import dev.birdie.web.page.AccountForm;
import dev.birdie.web.page.AccountPages;
import dev.birdie.web.page.Links;
import dev.birdie.web.page.Notices.Note;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.GoneResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.UnauthorizedResponse;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Signing up, in and out; passwords and tokens. */
final class AccountRoutes {
  static final int ATTEMPTS_ON_A_NAME = 10;

  /** A whole class may sit behind one address. */
  static final int ATTEMPTS_FROM_AN_ADDRESS = 120;

  private static final String ACCOUNT = "/account";

  private final Services services;
  private final Accounts accounts;
  private final Visitors visitors;
  private final PageRenderer renderer;
  private final RateLimit byName = new RateLimit(ATTEMPTS_ON_A_NAME, "attempts on this name");
  private final RateLimit byAddress = new RateLimit(ATTEMPTS_FROM_AN_ADDRESS, "attempts");

  AccountRoutes(Services services) {
    this.services = services;
    accounts = services.accounts();
    visitors = services.visitors();
    renderer = services.renderer();
  }

  void addTo(RoutesConfig routes) {
    addForm(
        routes,
        "/signup",
        () -> services.invitation().isPresent() ? AccountForm.SIGN_UP_INVITED : AccountForm.SIGN_UP,
        request -> Requests.field(request, "name"),
        this::signUp);
    addForm(
        routes,
        "/signin",
        () -> AccountForm.SIGN_IN,
        request -> Requests.field(request, "name"),
        this::signIn);
    addForm(
        routes,
        "/reset",
        () -> AccountForm.RESET,
        request ->
            accounts
                .credentials()
                .holder(Credential.RESET, resetKey(request))
                .orElseThrow(AccountRoutes::spentLink)
                .name(),
        request ->
            accounts
                .credentials()
                .resetPassword(resetKey(request), Requests.field(request, "password"))
                .map(golfer -> accounts.credentials().issue(Credential.SESSION, golfer))
                .orElseThrow(AccountRoutes::spentLink));
    routes.post(
        "/signout",
        request -> {
          visitors.signOut(request);
          request.redirect("/", HttpStatus.SEE_OTHER);
        });
    routes.get(
        ACCOUNT,
        request -> {
          List<Credentials.TokenListing> tokens =
              accounts.credentials().tokens(visitors.requireSignedIn(request));
          renderer.show(
              request,
              frame -> new AccountPages(frame).settings(tokens, services.addressFor(request)));
        });
    addAction(routes, "/token", this::makeToken);
    addAction(routes, "/token/revoke", this::revokeToken);
    addAction(routes, "/password", this::changePassword);
  }

  private void addForm(
      RoutesConfig routes,
      String path,
      Supplier<AccountForm> form,
      Function<Context, String> name,
      Function<Context, String> newSession) {
    BiConsumer<Context, String> show =
        (request, refusal) ->
            renderer.show(
                request,
                frame -> new AccountPages(frame).account(form.get(), name.apply(request), refusal));
    routes.get(path, request -> show.accept(request, ""));
    routes.post(
        path,
        request -> {
          try {
            byAddress.spend(visitors.address(request));
            visitors.signIn(request, newSession.apply(request));
            request.redirect(destination(request), HttpStatus.SEE_OTHER);
          } catch (HttpResponseException | UsageException refusal) {
            request.status(
                refusal instanceof HttpResponseException http
                    ? http.getStatus()
                    : HttpStatus.BAD_REQUEST.getCode());
            show.accept(request, String.valueOf(refusal.getMessage()));
          }
        });
  }

  private void addAction(
      RoutesConfig routes, String path, BiFunction<Account, Context, Note> action) {
    routes.post(
        path,
        request -> {
          Account account = visitors.requireAccount(request);
          renderer.act(request, ACCOUNT, () -> action.apply(account, request));
        });
  }

  /** The puzzle that the visitor came from; a free choice of address could lead to another site. */
  private String destination(Context request) {
    String puzzle = request.queryParam("puzzle");
    return puzzle == null || !puzzle.matches("[^./\\\\][^/\\\\]*")
        ? "/"
        : Links.SERVER.puzzle(puzzle);
  }

  private String signUp(Context request) {
    String code = Requests.field(request, "invitation").strip();
    if (services.invitation().filter(wanted -> !Secrets.same(wanted, code)).isPresent()) {
      throw new ForbiddenResponse("That is not the invitation code. Ask the host for it.");
    }
    Golfer golfer = Golfer.parse(Requests.field(request, "name"));
    accounts.signUp(golfer, Requests.field(request, "password"));
    return accounts.credentials().issue(Credential.SESSION, golfer);
  }

  private String signIn(Context request) {
    return accounts
        .named(Requests.field(request, "name"))
        .flatMap(accounts::of)
        .flatMap(
            known -> {
              byName.spend(known.tag());
              return accounts.credentials().signIn(known, Requests.field(request, "password"));
            })
        .orElseThrow(() -> new UnauthorizedResponse("That name and password do not match."));
  }

  private Note makeToken(Account account, Context request) {
    String token =
        visitors.as(account, golfer -> accounts.credentials().issue(Credential.TOKEN, golfer));
    return new Note(
        true,
        "This is token "
            + Credentials.idOf(token)
            + ". Copy it now: it is not shown again, and whoever has it can play as you.",
        Optional.of(token));
  }

  private Note revokeToken(Account account, Context request) {
    String id = Requests.field(request, "id");
    return visitors.as(
        account,
        golfer -> {
          accounts.credentials().revokeToken(golfer, id, visitors.session(request));
          return Note.good("The token is revoked, and your other browsers are signed out.");
        });
  }

  private Note changePassword(Account account, Context request) {
    byName.spend(account.tag());
    if (!accounts
        .credentials()
        .changePassword(
            account,
            Requests.field(request, "old"),
            Requests.field(request, "password"),
            visitors.session(request))) {
      return Note.bad("That is not your present password, so nothing was changed.");
    }
    return Note.good("Your password is changed, and your other browsers are signed out.");
  }

  private static String resetKey(Context request) {
    return requireNonNullElse(request.queryParam("key"), "");
  }

  private static GoneResponse spentLink() {
    return new GoneResponse("This link has been used, or is too old. Ask the host for another.");
  }
}
