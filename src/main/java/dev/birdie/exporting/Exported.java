package dev.birdie.exporting;

import java.util.List;

/**
 * What an export wrote.
 *
 * @param accepted the submissions that must pass, the reference among them
 * @param notes what could not be carried, a sentence or two each
 */
public record Exported(String puzzle, int cases, int accepted, int rejected, List<String> notes) {}
