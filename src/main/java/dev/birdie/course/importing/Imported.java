package dev.birdie.course.importing;

import java.util.List;

/**
 * What an import added to a course.
 *
 * @param entries the accepted submissions that became entries, not counting the reference
 * @param notes what was skipped or assumed, a sentence or two each
 */
public record Imported(
    String puzzle, int cases, int entries, int wrongEntries, List<String> notes) {}
