package dev.birdie.judge;

import dev.birdie.course.Course;
import dev.birdie.source.BrokenCourseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A course's secret for its seeds. The server makes it, and every front then uses it. */
public final class SeedSalt {
  private SeedSalt() {}

  public static Path file(Course course) {
    return course.stateDir().resolve("seed-salt");
  }

  /** Empty for a course that has none. */
  public static String of(Course course) {
    Path file = file(course);
    try {
      return Files.isRegularFile(file) ? Files.readString(file).strip() : "";
    } catch (IOException e) {
      throw new BrokenCourseException(
          file + " cannot be read. Run Birdie as the course's host.", e);
    }
  }
}
