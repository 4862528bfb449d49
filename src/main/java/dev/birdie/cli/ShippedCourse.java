package dev.birdie.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.birdie.course.Course;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/** The puzzles inside Birdie's jar. */
final class ShippedCourse {
  private static final Supplier<Course> COURSE = Suppliers.memoize(ShippedCourse::locate);

  private ShippedCourse() {}

  static Course open() {
    return COURSE.get();
  }

  private static Course locate() {
    try {
      URI root = requireNonNull(ShippedCourse.class.getResource("/course")).toURI();
      if (root.getScheme().equals("jar")) {
        FileSystems.newFileSystem(root, Map.of("accessMode", "readOnly"));
      }
      return Course.at(Path.of(root));
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("the shipped puzzles cannot be opened", e);
    }
  }
}
