package dev.birdie.exporting;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Document;
import dev.birdie.course.settings.Judging;
import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.Settings;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Writes a package's {@code problem.yaml} and its statement. */
record ExportedMetadata(Puzzle puzzle, PackageFolder folder) {
  private static final String FILE = "problem.yaml";
  private static final int TYPICAL_VALIDATION_SECONDS = 60;
  private static final int TYPICAL_VALIDATION_MIB = 2048;
  private static final Pattern PICTURE =
      Pattern.compile(
          "(]\\(<?|]: *|src=[\"'])((?:\\w[\\w.-]*+/){0,8}\\w[\\w.-]*\\.(?i:png|jpe?g|gif|svg|eps|pdf|html))");

  /** What the importer adds to a statement, and the title, which judges add themselves. */
  private static final Pattern NOT_STATEMENT =
      Pattern.compile("\\A# .*\\n+|\\nThe problem's authors, source and licence are in .*\\n");

  void write() {
    Settings settings = puzzle.settings();
    List<String> type =
        new ArrayList<>(List.of(settings.judging().isScored() ? "scoring" : "pass-fail"));
    type.addAll(puzzle.has(Role.INTERACTOR) ? List.of("interactive") : List.of());
    type.addAll(settings.judging().passes() > 1 ? List.of("multi-pass") : List.of());
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("problem_format_version", "2025-09");
    keys.put("type", type);
    keys.put("name", settings.title());
    keys.put(
        "uuid",
        UUID.nameUUIDFromBytes((puzzle.name() + "\n" + settings.title()).getBytes(UTF_8))
            .toString());
    addCredits(keys);
    keys.put("limits", limits(settings.limits(), settings.judging()));
    folder.writeYaml(FILE, keys);
    String statement = NOT_STATEMENT.matcher(puzzle.statement()).replaceAll("");
    folder.write(
        "statement/problem.en.md", PICTURE.matcher(statement).replaceAll(this::copyPicture));
  }

  /** Those of the package that the puzzle came from. */
  private void addCredits(Map<String, Object> keys) {
    Optional<Path> file = own(FILE);
    if (file.isPresent()) {
      Map<?, ?> old =
          new Document(new YAMLFactory(), TextFile.text(file.get(), 1), file.get().toString())
              .as(Map.class);
      for (String key :
          List.of(
              "uuid", "author", "credits", "source", "license", "rights_owner", "embargo_until")) {
        Optional.ofNullable(old.get(key))
            .ifPresent(value -> keys.put(key.replace("author", "credits"), value));
      }
      if (old.get("source") instanceof String name && old.get("source_url") instanceof String url) {
        keys.put("source", new TreeMap<>(Map.of("name", name, "url", url)));
      }
    }
  }

  private static Map<String, Object> limits(Limits own, Judging judging) {
    Map<String, Object> limits = new LinkedHashMap<>();
    long millis = Math.max(1, own.caseTime().toMillis());
    limits.put("time_limit", millis / 1000.0);
    if (millis % 1000 != 0) {
      // The limit must be a multiple of it.
      limits.put("time_resolution", millis / 1000.0);
    }
    limits.put("memory", own.memoryMib());
    limits.put("output", own.outputBytes() >> 20);
    limits.put("code", own.sourceBytes() >> 10);
    if (own.compileTime().compareTo(Limits.DEFAULT.compileTime()) > 0) {
      limits.put("compilation_time", seconds(own.compileTime()));
    }
    if (own.compileMemoryMib() > Limits.DEFAULT.compileMemoryMib()) {
      limits.put("compilation_memory", own.compileMemoryMib());
    }
    // Other judges count more than Birdie does, such as a JVM's start, so a low limit is left out.
    if (seconds(judging.limits().caseTime()) > TYPICAL_VALIDATION_SECONDS) {
      limits.put("validation_time", seconds(judging.limits().caseTime()));
    }
    if (judging.limits().memoryMib() > TYPICAL_VALIDATION_MIB) {
      limits.put("validation_memory", judging.limits().memoryMib());
    }
    if (judging.passes() > 1) {
      limits.put("validation_passes", judging.passes());
    }
    return limits;
  }

  private static long seconds(Duration time) {
    return time.plusMillis(999).toSeconds();
  }

  private String copyPicture(MatchResult link) {
    String name = link.group(2).replaceFirst("^statement/", "");
    Optional<Path> file = own(link.group(2));
    try {
      if (file.isPresent()) {
        folder.write("statement/" + name, Files.readAllBytes(file.get()));
      }
    } catch (IOException e) {
      throw Disk.cannotRead(file.get(), e);
    }
    return "$1" + name;
  }

  private Optional<Path> own(String name) {
    Path file = Disk.confine(puzzle.directory().resolve(name), Disk.parent(puzzle.directory()));
    return Optional.of(file).filter(Files::isRegularFile);
  }
}
