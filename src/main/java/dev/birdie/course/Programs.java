package dev.birdie.course;

import com.google.common.io.MoreFiles;
import dev.birdie.files.Disk;
import dev.birdie.source.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * All of a puzzle's own programs.
 *
 * @param byRole of several validators, the first
 * @param unused a sentence on each program that another of its role keeps out
 */
public record Programs(
    Map<Role, CourseProgram> byRole, List<CourseProgram> validators, List<String> unused) {
  /** The folder for any number of validators. */
  public static final String VALIDATORS = "Validators";

  /** Sources that Birdie cannot build. Passing over one could judge by the wrong rule. */
  private static final Set<String> FOREIGN =
      Set.of(
          "cs", "d", "go", "hs", "js", "kt", "lua", "ml", "pas", "php", "pl", "py2", "rb", "rs",
          "scala", "sh", "ts", "viva");

  /** Those that options name. */
  static Programs of(Map<Role, Path> files) {
    Map<Role, CourseProgram> byRole = new EnumMap<>(Role.class);
    files.forEach((role, file) -> byRole.put(role, ProgramReader.read(file, path -> path)));
    return new Programs(
        byRole, Optional.ofNullable(byRole.get(Role.VALIDATOR)).stream().toList(), List.of());
  }

  /** Those in a puzzle's folder. */
  static Programs in(Path directory) {
    UnaryOperator<Path> guard = path -> Disk.confine(path, Disk.parent(directory));
    Collection<Path> children = Disk.list(directory).values();
    Map<Role, CourseProgram> byRole = new EnumMap<>(Role.class);
    List<String> unused = new ArrayList<>();
    for (Role role : Role.values()) {
      List<Path> found = new ArrayList<>();
      for (Path child : children) {
        if (plays(role, child)) {
          found.add(Disk.name(child).equals(role.fileName()) ? 0 : found.size(), child);
        }
      }
      if (found.size() > 1 && !Disk.name(found.get(0)).equals(role.fileName())) {
        throw new BadInputException(
            found.get(0) + " and " + Disk.name(found.get(1)) + " have the same role. Remove one.");
      }
      if (!found.isEmpty()) {
        byRole.put(role, read(found.remove(0), role, guard));
        found.forEach(
            other ->
                unused.add(
                    other + " is not used, since there is a " + role.fileName() + ". Remove one."));
      }
    }
    List<CourseProgram> validators = new ArrayList<>();
    Optional.ofNullable(byRole.get(Role.VALIDATOR)).ifPresent(validators::add);
    for (Path child : Disk.list(guard.apply(directory.resolve(VALIDATORS))).values()) {
      if (Files.isDirectory(child) || isSource(Disk.name(child))) {
        validators.add(read(child, Role.VALIDATOR, guard));
        byRole.putIfAbsent(Role.VALIDATOR, validators.get(0));
      }
    }
    return new Programs(byRole, List.copyOf(validators), List.copyOf(unused));
  }

  /** Names all that can change a verdict. */
  String digest() {
    StringBuilder digest = new StringBuilder();
    byRole.forEach(
        (role, program) -> digest.append(role == Role.EXPLAINER ? "" : role + program.digest()));
    validators.forEach(each -> digest.append(each.name()).append(each.digest()));
    return digest.toString();
  }

  private static boolean plays(Role role, Path child) {
    String name = Disk.name(child);
    return name.equals(role.baseName())
        ? Files.isDirectory(child)
        : MoreFiles.getNameWithoutExtension(child).equalsIgnoreCase(role.baseName())
            && isSource(name);
  }

  private static boolean isSource(String name) {
    return Language.of(name).isPresent()
        || FOREIGN.contains(name.substring(name.lastIndexOf('.') + 1));
  }

  private static CourseProgram read(Path path, Role role, UnaryOperator<Path> guard) {
    if (!Files.isDirectory(path) && Language.of(Disk.name(path)).isEmpty()) {
      throw new BadInputException(
          path
              + " is not in Java, C++, C or Python. Rewrite it, or put it in a folder with a run script.");
    }
    CourseProgram program = ProgramReader.read(path, guard);
    if (program.language() == Language.CHECKTESTDATA
        && (role != Role.VALIDATOR || program.sources().size() > 1)) {
      throw new BadInputException(
          path
              + " is checktestdata, of which each file can only be a validator. Move it into "
              + VALIDATORS
              + ".");
    }
    return program;
  }
}
