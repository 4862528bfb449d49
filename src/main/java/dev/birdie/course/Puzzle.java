package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import dev.birdie.course.settings.SettingsFile;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One puzzle's settings, and the way to its programs and cases, which are read on demand. */
public record Puzzle(String name, Path directory, Path caseDirectory, Settings settings) {
  private static final int MAX_STATEMENT_MIB = 4;

  /** A puzzle with no programs, made of a plain folder of {@code .in} files and their answers. */
  public static Puzzle ofTests(Path folder, Rules rules) {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(
          folder + " is not a folder. Name one that holds .in files with .ans or .out files.");
    }
    String name = Disk.name(folder.toAbsolutePath().normalize());
    return new Puzzle(name, folder, folder, SettingsFile.defaults(name, rules));
  }

  /** Whether this puzzle came from {@link #ofTests} rather than from a course. */
  public boolean isPlainFolder() {
    return directory.equals(caseDirectory);
  }

  /** The statement in Markdown, or nothing if there is no README. */
  public String statement() {
    Optional<Path> file = own("README.md");
    return file.isPresent() ? TextFile.text(file.get(), MAX_STATEMENT_MIB) : "";
  }

  /** The source of the program with this role, if the puzzle has one. */
  public Optional<EntryText> program(Role role) {
    Optional<Path> file = own(role.fileName());
    return file.isPresent() ? Optional.of(EntryText.read(file.get())) : Optional.empty();
  }

  /** The entries that the cases must reject. */
  public List<Path> wrongEntries() {
    List<Path> entries = new ArrayList<>();
    for (Path file : own("wrong").map(Disk::list).orElse(Map.of()).values()) {
      if (Disk.name(Disk.confine(file, Disk.parent(directory))).endsWith(".java")) {
        entries.add(file);
      }
    }
    return entries;
  }

  /** Every stored case, by group and then in the natural order of names. */
  public List<StoredCase> cases() {
    CaseFolder folder = scan();
    if (!folder.unanswered().isEmpty()) {
      Path input = folder.unanswered().get(0);
      String answer = Disk.name(Disk.sibling(input, ".ans"));
      throw new BadInputException(
          input + " has no answer. Write " + answer + " beside it, or delete it.");
    }
    if (folder.cases().isEmpty()) {
      Path place =
          isPlainFolder() ? caseDirectory : caseDirectory.resolve(Group.OFFICIAL.toString());
      throw new BadInputException(
          name + " has no cases. Put NAME.in and NAME.ans files in " + place + ".");
    }
    return folder.cases();
  }

  /** The cases that have an answer, even while others lack one. */
  public List<StoredCase> answered() {
    return scan().cases();
  }

  /** The {@code .in} files that have no answer yet. */
  public List<Path> unanswered() {
    return scan().unanswered();
  }

  /** Stores the answer to one of the {@link #unanswered} inputs. */
  public void answer(Path in, byte[] answer) {
    Disk.requireWritable(in);
    Path file = Disk.sibling(in, ".ans");
    try {
      Disk.replace(file, answer);
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }

  /** Stores a counterexample under a name made from its input; storing it again changes nothing. */
  public StoredCase saveFound(String input, String answer) {
    if (isPlainFolder()) {
      throw new BadInputException(
          "A found case is saved only in a course. Run birdie init to make one.");
    }
    Disk.requireWritable(caseDirectory);
    String id =
        Hashing.sha256()
            .hashString(input, UTF_8)
            .toString()
            .substring(0, CaseFolder.FOUND_NAME_LENGTH);
    Path folder = caseDirectory.resolve(Group.FOUND.toString());
    StoredCase found =
        new StoredCase(Group.FOUND, id, folder.resolve(id + ".in"), folder.resolve(id + ".ans"));
    try {
      for (Path step : List.of(Disk.parent(caseDirectory), caseDirectory, folder)) {
        Disk.makeFolder(step);
      }
      Disk.replace(found.answerFile(), answer.getBytes(UTF_8));
      Disk.replace(found.inputFile(), input.getBytes(UTF_8));
    } catch (IOException e) {
      throw Disk.cannotWrite(folder, e);
    }
    return found;
  }

  /** A hash of the content of everything in the puzzle that can change a verdict. */
  public String fingerprint() {
    Hasher hasher = Hashing.sha256().newHasher().putUnencodedChars(settings.toString());
    for (Role role : EnumSet.complementOf(EnumSet.of(Role.EXPLAINER))) {
      for (String file : List.of(role.fileName(), role.fileName().replace(".java", ".toml"))) {
        own(file).ifPresent(path -> hash(hasher, file, path));
      }
    }
    for (StoredCase stored : cases()) {
      hash(hasher, stored.label(), stored.inputFile());
      hash(hasher, stored.label(), stored.answerFile());
    }
    return hasher.hash().toString();
  }

  private static void hash(Hasher hasher, String label, Path file) {
    try {
      long size = Files.copy(file, Funnels.asOutputStream(hasher));
      hasher.putLong(size).putUnencodedChars(label).putInt(label.length());
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
  }

  private CaseFolder scan() {
    return isPlainFolder() ? CaseFolder.plain(caseDirectory) : CaseFolder.grouped(caseDirectory);
  }

  private Optional<Path> own(String fileName) {
    Path file = directory.resolve(fileName);
    return !isPlainFolder() && Files.exists(Disk.confine(file, Disk.parent(directory)))
        ? Optional.of(file)
        : Optional.empty();
  }
}
