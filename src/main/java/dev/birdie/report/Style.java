package dev.birdie.report;

/** Whether a report is in colour. */
public enum Style {
  PLAIN,
  COLOUR;

  public String good(String text) {
    return paint("1;32", text);
  }

  public String bad(String text) {
    return paint("1;31", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  private String paint(String code, String text) {
    return this == COLOUR ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
