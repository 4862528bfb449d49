package dev.birdie.course.settings;

/**
 * What a site lets a function do that golf rules usually do not.
 *
 * @param reusable whether it must be right when one instance is called again
 * @param mayThrow whether it may end in an exception once it has printed its answer
 * @param anyArgumentOrder whether it may take its parameters in an order of its own
 */
public record SiteRules(boolean reusable, boolean mayThrow, boolean anyArgumentOrder) {
  public static final SiteRules USUAL = new SiteRules(true, false, false);
}
