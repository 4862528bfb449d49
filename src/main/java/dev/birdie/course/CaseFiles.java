package dev.birdie.course;

import java.nio.file.Path;

/** Where a stored case lies. */
record CaseFiles(Group group, String name, Path input, Path answer) {
  /** Such as {@code official/three-rows}. */
  String label() {
    return group + "/" + name;
  }
}
