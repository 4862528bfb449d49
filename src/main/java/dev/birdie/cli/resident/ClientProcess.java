package dev.birdie.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The launcher's shell, as {@code /proc} shows it. */
record ClientProcess(long pid) {
  /** What a resident takes from its first client once and for all, or passes on to git. */
  private static final Pattern FIXED_VARIABLES =
      Pattern.compile(
          "HOME|PATH|TZ|LANG|LC_.*|GIT_.*|XDG_CONFIG_HOME|LD_.*|JAVA_HOME|.*JAVA_(TOOL_)?OPTIONS|BIRDIE_SANDBOX");

  private static final Pattern FIXED_STATUS =
      Pattern.compile("(Umask|Uid|Gid|Groups|CapEff|NoNewPrivs|Seccomp\\w*|Cpus_allowed):.*");
  private static final List<String> FIXED_LINKS = List.of("root", "ns/mnt", "ns/user");
  private static final int NICENESS = 16;

  /** The last words of its command line, which are the command's. */
  List<String> arguments(int count) throws IOException {
    List<String> words = strings("cmdline");
    return words.subList(words.size() - count, words.size());
  }

  Map<String, String> variables() throws IOException {
    Map<String, String> variables = new TreeMap<>();
    for (String variable : strings("environ")) {
      int equals = variable.indexOf('=');
      if (equals > 0) {
        variables.putIfAbsent(variable.substring(0, equals), variable.substring(equals + 1));
      }
    }
    return variables;
  }

  /** It ends in a dot, by which a path that was typed as a relative one can be shown so. */
  Path workingFolder() throws IOException {
    return file("cwd").toRealPath().resolve(".");
  }

  Path descriptor(int number) {
    return file("fd/" + number);
  }

  /** All that a process of its own would inherit, and that a resident cannot vary by command. */
  List<Object> circumstances() throws IOException {
    List<Object> all = new ArrayList<>();
    all.add(Map.copyOf(Maps.filterKeys(variables(), FIXED_VARIABLES.asMatchPredicate()::test)));
    text("status").lines().filter(FIXED_STATUS.asMatchPredicate()).forEach(all::add);
    all.add(text("limits"));
    String stat = text("stat");
    all.add(stat.substring(stat.lastIndexOf(')') + 2).split(" ")[NICENESS]);
    for (String link : FIXED_LINKS) {
      all.add(Files.getAttribute(file(link), "fileKey"));
    }
    return all;
  }

  private List<String> strings(String name) throws IOException {
    List<String> parts = Splitter.on('\0').splitToList(text(name));
    return parts.subList(0, parts.size() - 1);
  }

  private String text(String name) throws IOException {
    return new String(Files.readAllBytes(file(name)), UTF_8);
  }

  private Path file(String name) {
    return Path.of("/proc/" + pid, name);
  }
}
