package dev.birdie.course;

import java.nio.file.Path;

/** Where a stored case lies; its label is such as {@code official/three-rows}. */
public record CaseFiles(Group group, String label, Path input, Path answer) {}
