package dev.birdie.web.account;

/**
 * Stands for a golfer under any name. A host can change a name, or give it to another, while a page
 * is open or a job waits. The tag is no secret.
 */
public record Account(String tag) {}
