package dev.birdie.web.account;

import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** What a server shares with the host's commands, and keeps from one start to the next. */
public final class SiteSettings {
  private static final String ADDRESS = "address";
  private static final String CHOSEN_CODE = "chosen-code";
  private static final String START_CODE = "start-code";

  private final Jdbi jdbi;

  SiteSettings(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** The code that signing up takes, on a server that was started with this one. */
  public Optional<String> invitation(Optional<String> startCode) {
    return get(CHOSEN_CODE).or(() -> startCode).filter(code -> !code.isEmpty());
  }

  /** With no code, anyone may sign up. */
  public void invite(Optional<String> code) {
    put(CHOSEN_CODE, code.orElse(""));
  }

  /**
   * Notes a server's start. A code that the host has chosen gives way only to a new one, since a
   * restart must not bring back a code that leaked.
   */
  public void noteStart(String address, Optional<String> code) {
    jdbi.useTransaction(
        handle -> {
          Optional<String> chosen = get(CHOSEN_CODE);
          if (chosen.equals(Optional.of("")) || (code.isPresent() && !code.equals(startCode()))) {
            handle.execute("DELETE FROM setting WHERE key = ?", CHOSEN_CODE);
          }
          if (code.isPresent() || get(CHOSEN_CODE).isEmpty()) {
            put(START_CODE, code.orElse(""));
          }
          put(ADDRESS, address);
        });
  }

  /** The code that the server was last started with. */
  public Optional<String> startCode() {
    return get(START_CODE).filter(code -> !code.isEmpty());
  }

  /** Where golfers last found the server. */
  public Optional<String> address() {
    return get(ADDRESS);
  }

  private Optional<String> get(String key) {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT value FROM setting WHERE key = ?", key)
                .mapTo(String.class)
                .findOne());
  }

  private void put(String key, String value) {
    jdbi.useHandle(
        handle -> handle.execute("INSERT OR REPLACE INTO setting VALUES (?,?)", key, value));
  }
}
