package dev.birdie.web.page;

/** A form that lets a golfer in. */
public enum AccountForm {
  SIGN_IN,
  SIGN_UP,
  SIGN_UP_INVITED,
  RESET;

  public String title() {
    return this == SIGN_IN ? "Sign in" : this == RESET ? "Choose a password" : "Sign up";
  }
}
