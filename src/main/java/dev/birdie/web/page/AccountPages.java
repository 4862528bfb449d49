package dev.birdie.web.page;

import dev.birdie.web.account.Credentials;
import java.util.List;
import java.util.Map;

/** The pages about a golfer's account. */
public record AccountPages(Frame frame) {
  /** The form, with the name that was typed and the reason that it was refused, if it was. */
  public String account(AccountForm form, String name, String refusal) {
    return Templates.render(
        "account", Map.of("frame", frame, "form", form, "name", name, "refusal", refusal));
  }

  /** The visitor's password and tokens, on a server at this address. */
  public String settings(List<Credentials.TokenListing> tokens, String url) {
    return Templates.render("settings", Map.of("frame", frame, "tokens", tokens, "url", url));
  }
}
