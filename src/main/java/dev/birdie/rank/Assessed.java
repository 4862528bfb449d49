package dev.birdie.rank;

import dev.birdie.course.StoredEntry;

/** A stored entry, and how it fares today. */
public record Assessed(StoredEntry entry, Assessment assessment) {}
