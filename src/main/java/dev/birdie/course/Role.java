package dev.birdie.course;

/** The programs that a puzzle may have, all of which run in the sandbox. */
public enum Role {
  SOLVER("Solver"),
  GENERATOR("Generator"),
  VALIDATOR("Validator"),
  CHECKER("Checker"),
  INTERACTOR("Interactor"),
  EXPLAINER("Explainer");

  private final String baseName;

  Role(String baseName) {
    this.baseName = baseName;
  }

  /** The name of its folder, or of its file without the extension. */
  public String baseName() {
    return baseName;
  }

  /** Its file's name in Java. */
  public String fileName() {
    return baseName + ".java";
  }
}
