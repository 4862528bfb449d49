package dev.birdie.web;

import dev.birdie.course.entries.Golfer;
import dev.birdie.source.UsageException;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Secrets;
import dev.birdie.web.page.AccountForm;
import dev.birdie.web.page.AccountPages;
import dev.birdie.web.page.Links;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.UnauthorizedResponse;
import java.net.URI;
import java.util.Optional;
import java.util.function.Function;

/** Signing up, in and out. */
final class AccountRoutes {
  static final int ATTEMPTS_ON_A_NAME = 10;

  /** A whole class may sit behind one address. */
  static final int ATTEMPTS_FROM_AN_ADDRESS = 120;

  private final Accounts accounts;
  private final Visitors visitors;
  private final PageRenderer renderer;
  private final Hosting hosting;
  private final RateLimit byName = new RateLimit(ATTEMPTS_ON_A_NAME, "attempts on this name");
  private final RateLimit byAddress = new RateLimit(ATTEMPTS_FROM_AN_ADDRESS, "attempts");

  AccountRoutes(Services services) {
    accounts = services.accounts();
    visitors = services.visitors();
    renderer = services.renderer();
    hosting = services.hosting();
  }

  void addTo(RoutesConfig routes) {
    addForm(
        routes,
        hosting.invitation().isPresent() ? AccountForm.SIGN_UP_INVITED : AccountForm.SIGN_UP,
        this::signUp);
    addForm(routes, AccountForm.SIGN_IN, this::signIn);
    routes.post(
        "/signout",
        request -> {
          visitors.signOut(request);
          request.redirect("/", HttpStatus.SEE_OTHER);
        });
    routes.post("/token", this::token);
  }

  private void addForm(RoutesConfig routes, AccountForm form, Function<Context, Golfer> admit) {
    routes.get(
        form.path(),
        request ->
            renderer.show(request, pages -> new AccountPages(pages.frame()).account(form, "", "")));
    routes.post(
        form.path(),
        request -> {
          String name = Requests.field(request, "name");
          try {
            byAddress.spend(visitors.address(request));
            visitors.signIn(request, admit.apply(request));
            request.redirect(destination(request), HttpStatus.SEE_OTHER);
          } catch (HttpResponseException refusal) {
            request.status(refusal.getStatus());
            renderer.show(
                request,
                pages ->
                    new AccountPages(pages.frame())
                        .account(form, name, String.valueOf(refusal.getMessage())));
          }
        });
  }

  /** The puzzle that the visitor came from; a free choice of address could lead to another site. */
  private String destination(Context request) {
    String puzzle = request.queryParam("puzzle");
    return puzzle != null && renderer.course().puzzleNames().contains(puzzle)
        ? Links.SERVER.puzzle(puzzle)
        : "/";
  }

  private Golfer signUp(Context request) {
    String code = Requests.field(request, "invitation").strip();
    if (hosting.invitation().filter(wanted -> !Secrets.same(wanted, code)).isPresent()) {
      throw new ForbiddenResponse("That is not the invitation code. Ask the host for it.");
    }
    try {
      Golfer golfer = Golfer.parse(Requests.field(request, "name"));
      accounts.signUp(golfer, Requests.field(request, "password"));
      return golfer;
    } catch (UsageException e) {
      throw new BadRequestResponse(String.valueOf(e.getMessage()));
    }
  }

  private Golfer signIn(Context request) {
    Optional<Golfer> golfer = accounts.named(Requests.field(request, "name"));
    golfer.ifPresent(known -> byName.spend(known.name()));
    return golfer
        .filter(known -> accounts.admits(known, Requests.field(request, "password")))
        .orElseThrow(() -> new UnauthorizedResponse("That name and password do not match."));
  }

  private void token(Context request) {
    Golfer golfer = visitors.requireSignedIn(request);
    String token = accounts.issue(Accounts.Credential.TOKEN, golfer);
    String url = hosting.url().map(URI::toString).orElse("http://" + request.host());
    renderer.show(request, pages -> new AccountPages(pages.frame()).token(token, url));
  }
}
