package dev.birdie.course.settings;

import dev.birdie.convention.Delivery;
import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.files.Disk;
import dev.birdie.source.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What an entry declared, outside its byte count, in a TOML file with the entry's base name.
 *
 * @param java the feature version of the JDK that the entry passed on
 */
public record Declarations(
    Optional<String> chars,
    @Bounds(min = 1, max = 999) OptionalInt release,
    Optional<Delivery> input,
    Optional<Boolean> finalNewline,
    @Bounds(min = 1, max = 999) OptionalInt java) {
  public static final Declarations NONE =
      new Declarations(
          Optional.empty(),
          OptionalInt.empty(),
          Optional.empty(),
          Optional.empty(),
          OptionalInt.empty());

  /** Where an entry's declarations are, if it has any. */
  public static Path fileBeside(Path entryFile) {
    return Disk.sibling(entryFile, ".toml");
  }

  /** The declarations stored beside an entry, or {@link #NONE}. */
  public static Declarations beside(Path entryFile) {
    Path file = fileBeside(entryFile);
    if (!Files.isRegularFile(file) || file.equals(entryFile)) {
      return NONE;
    }
    return UsageException.whileReading(
        () -> Toml.open(Disk.refuseLink(file)).as(Declarations.class));
  }

  /** These declarations, with the fallback's where these are silent. */
  public Declarations or(Declarations fallback) {
    return new Declarations(
        chars.isPresent() ? chars : fallback.chars,
        release.isPresent() ? release : fallback.release,
        input.isPresent() ? input : fallback.input,
        finalNewline.isPresent() ? finalNewline : fallback.finalNewline,
        java.isPresent() ? java : fallback.java);
  }

  /** These declarations, for an entry that passed on the given JDK. */
  public Declarations withJava(int feature) {
    return new Declarations(chars, release, input, finalNewline, OptionalInt.of(feature));
  }

  /** The content of the file that {@link #beside} reads. */
  public String toToml() {
    return (chars.isEmpty() ? "" : "chars = " + Toml.quote(chars.get()) + "\n")
        + (release.isEmpty() ? "" : "release = " + release.getAsInt() + "\n")
        + (input.isEmpty() ? "" : "input = \"" + input.get() + "\"\n")
        + (finalNewline.isEmpty() ? "" : "final-newline = " + finalNewline.get() + "\n")
        + (java.isEmpty() ? "" : "java = " + java.getAsInt() + "\n");
  }
}
