package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.engine.BuildCache;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** Says where a course's disposable files go. */
public final class StateFolder {
  private StateFolder() {}

  /**
   * A file in {@code .birdie}; or in the user's cache, if the course is not on disk or a link in a
   * cloned course would lead elsewhere.
   */
  public static Path file(Course course, String name) {
    Path own = course.stateDir().resolve(name);
    if (own.getFileSystem() == FileSystems.getDefault()
        && !Files.isSymbolicLink(course.stateDir())
        && !Files.isSymbolicLink(own)) {
      return own;
    }
    String folder = "course-" + Integer.toHexString(course.root().toString().hashCode());
    return BuildCache.get().resolve(folder).resolve(name);
  }
}
