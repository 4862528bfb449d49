package dev.birdie.course.loose;

import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import dev.birdie.files.NaturalOrder;
import dev.birdie.source.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pairs the files of a folder or a zip into cases, by their paths alone. */
final class Pairing {
  /** A Kattis package keeps tests of its validators in the first three. */
  static final Pattern NOT_CASES =
      Pattern.compile("(.*/)?(invalid_input|invalid_output|valid_output|__MACOSX|\\.[^/]*)(/.*)?");

  private static final Pattern SIDE_FOLDER =
      Pattern.compile("(|.*/)(?:(in|inputs?)|out|outputs?|ans|answers?)/(.*)");
  private static final Pattern CONTEST_TASK = Pattern.compile("(.*)/([^/.]+)\\.in\\.\\d\\w*");
  private static final Pattern LIKE_A_CASE =
      Pattern.compile(
          "(?i)(.*[^a-z])?(in|input|out|output|ans|answer|expected)([-_ \\d][^./]*)?(\\.txt|\\.dat)?|.*\\d[^/]*\\.a");
  private static final int INPUT = 0;
  private static final int BEST_ANSWER = 1;

  private final Path origin;
  private final List<PairedFiles> pairs = new ArrayList<>();
  private final Set<Optional<Naming>> used = new HashSet<>();
  private final List<String> leftOut = new ArrayList<>();

  /** The paths of a case's files. */
  record PairedFiles(String label, String input, String answer) {}

  /**
   * A file of a case, whose {@code rank} is {@link #INPUT} or its place among answers. It has no
   * naming if only its folder tells which it is.
   */
  private record Half(String path, String folder, String key, int rank, Optional<Naming> naming) {}

  private Pairing(Path origin) {
    this.origin = origin;
  }

  /** Throws if a file would be a case but for a slip. */
  static Pairing of(Path origin, Collection<String> paths) {
    Pairing usual = new Pairing(origin).pair(paths, Naming.ALL);
    return usual.pairs.isEmpty() ? new Pairing(origin).pair(paths, Naming.LONE) : usual;
  }

  /** Those of a folder before those under it, each in natural order. */
  List<PairedFiles> pairs() {
    return pairs;
  }

  /** The files that are named like half of a case, but in another way than the cases. */
  List<String> leftOut() {
    return leftOut;
  }

  private Pairing pair(Collection<String> paths, List<Naming> namings) {
    List<Half> halves = new ArrayList<>();
    for (String path : paths) {
      Optional<Half> half = half(path, namings);
      half.ifPresent(halves::add);
      if (half.isEmpty() && LIKE_A_CASE.matcher(path).matches()) {
        leftOut.add(path);
      }
    }
    List<Half> apart = pairBy(halves, each -> each.folder + each.key);
    for (Half lone :
        pairBy(apart, each -> SIDE_FOLDER.matcher(each.folder).replaceFirst("$1$3") + each.key)) {
      if (!used.contains(lone.naming) && !lone.naming.equals(Optional.of(Naming.BY_EXTENSION))) {
        leftOut.add(lone.path);
      } else if (!lone.path.matches("(.*/)?a\\.out")) { // What C compilers leave.
        throw fault(
            lone.path,
            lone.rank == INPUT
                ? "has no answer. Write one beside it, or delete it."
                : "is an answer with no input. Add its input, or delete it.");
      }
    }
    pairs.sort(
        Comparator.comparing((PairedFiles each) -> folderOf(each.label), NaturalOrder.INSTANCE)
            .thenComparing(PairedFiles::label, NaturalOrder.INSTANCE));
    requireOneTask();
    return this;
  }

  /** Returns the files that found no partner. */
  private List<Half> pairBy(List<Half> halves, Function<Half, String> label) {
    List<Half> rest = new ArrayList<>();
    Multimaps.index(halves, label::apply)
        .asMap()
        .forEach(
            (name, group) -> {
              List<Half> all = group.stream().sorted(Comparator.comparingInt(Half::rank)).toList();
              if (all.get(0).rank != INPUT || Iterables.getLast(all).rank == INPUT) {
                rest.addAll(all);
                return;
              }
              for (int i = 1; i < all.size(); i++) {
                if (all.get(i).rank == all.get(i - 1).rank) {
                  throw fault(
                      all.get(i).path,
                      "is for the same case as " + all.get(i - 1).path + ". Rename or delete one.");
                }
              }
              pairs.add(new PairedFiles(name, all.get(0).path, all.get(1).path));
              used.add(all.get(0).naming);
            });
    return rest;
  }

  private Optional<Half> half(String path, List<Naming> namings) {
    String folder = folderOf(path);
    String name = path.substring(folder.length());
    Matcher side = SIDE_FOLDER.matcher(path);
    for (Naming naming : namings) {
      Matcher match = naming.pattern().matcher(name);
      if (match.matches() && !(match.group(2).isEmpty() && side.matches())) {
        String key =
            (match.group(1) + match.group(3)).replaceAll("^[-_ .]+(?=.)|(?<=.)\\.txt$|(?<=_)_", "");
        return Optional.of(
            new Half(path, folder, key, naming.rank(match.group(2)), Optional.of(naming)));
      }
    }
    if (namings == Naming.ALL && name.matches("(?i).*\\.(in|ans|out)(\\.txt)?")) {
      throw fault(path, "would be skipped. Rename it to end in .in or .ans, in lower case.");
    }
    return side.matches()
        ? Optional.of(
            new Half(
                path,
                folder,
                name.replaceFirst("\\.txt$", ""),
                side.group(2) == null ? BEST_ANSWER : INPUT,
                Optional.empty()))
        : Optional.empty();
  }

  /** COCI has one zip for a whole contest. */
  private void requireOneTask() {
    Map<String, String> folders = new TreeMap<>();
    for (PairedFiles each : pairs) {
      Matcher task = CONTEST_TASK.matcher(each.input);
      if (task.matches()) {
        folders.put(task.group(2), task.group(1));
      }
    }
    if (Set.copyOf(folders.values()).size() > 1) {
      throw new UsageException(
          "%s holds the tests of several problems: %s. Name one, as in %s/%s."
              .formatted(
                  origin,
                  String.join(", ", folders.keySet()),
                  origin,
                  folders.values().iterator().next()));
    }
  }

  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  private UsageException fault(String path, String what) {
    return new UsageException(origin + "/" + path + " " + what);
  }
}
