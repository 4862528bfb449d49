package dev.birdie.course;

/** The programs that a puzzle may have, all of which run in the sandbox. */
public enum Role {
  SOLVER("Solver.java"),
  GENERATOR("Generator.java"),
  VALIDATOR("Validator.java"),
  CHECKER("Checker.java"),
  EXPLAINER("Explainer.java");

  private final String fileName;

  Role(String fileName) {
    this.fileName = fileName;
  }

  /** The file's name in the puzzle's folder. */
  public String fileName() {
    return fileName;
  }
}
