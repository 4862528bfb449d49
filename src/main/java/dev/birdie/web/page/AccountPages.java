package dev.birdie.web.page;

import java.util.Map;

/** The pages about a golfer's account. */
public record AccountPages(Frame frame) {
  /** The form, with the name that was typed and the reason that it was refused, if it was. */
  public String account(AccountForm form, String name, String refusal) {
    return Templates.render(
        "account", Map.of("frame", frame, "form", form, "name", name, "refusal", refusal));
  }

  public String token(String token, String url) {
    return Templates.render("token", Map.of("frame", frame, "token", token, "url", url));
  }
}
