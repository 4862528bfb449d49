package dev.birdie.worker.guard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The JDK members that a lane allows, as a file lists them. */
final class Allowlist {
  static final Allowlist WARM = new Allowlist("allowlist.txt");

  /** What the private lane adds. */
  static final Allowlist PRIVATE = new Allowlist("private.txt");

  private static final int MOST_OVERLOADS = 32;

  /** Each class's members, left as text until an entry uses the class. */
  private final Map<String, String> lines;

  private final Map<String, Set<String>> known = new ConcurrentHashMap<>();

  private Allowlist(String file) {
    lines = read(file);
  }

  /** Returns the internal names of the listed types. */
  Set<String> types() {
    return lines.keySet();
  }

  /** Returns the words that follow a type's name. */
  Set<String> words(String type) {
    Set<String> words = known.get(type);
    if (words == null) {
      String line = lines.get(type);
      if (line == null || line.isEmpty()) {
        return Set.of();
      }
      words = new HashSet<>(Arrays.asList(line.split(" ")));
      known.put(type, words);
    }
    return words;
  }

  /** Returns whether the type that declares this member lists it. */
  boolean lists(Reference declaration) {
    Set<String> words = words(declaration.owner());
    if (words.isEmpty()) {
      return false;
    }
    String name = declaration.isConstructor() ? "new" : declaration.name();
    JdkType type = JdkType.of(requireNonNull(JdkType.find(declaration.owner())));
    int overloads = type.named(declaration.name()).size();
    if (overloads == 1 && words.contains(name)) {
      return true;
    }
    // An older JDK may have fewer overloads than were reviewed, but no JDK may have more.
    for (int reviewed = overloads; reviewed <= MOST_OVERLOADS; reviewed++) {
      if (words.contains(name + '*' + reviewed)) {
        return true;
      }
    }
    return !declaration.isField() && words.contains(name + declaration.parameters());
  }

  /** Returns whether this method may link a call site or make a constant. */
  boolean listsForLinking(Reference method) {
    return words(method.owner()).contains('@' + method.name());
  }

  private static Map<String, String> read(String file) {
    String text;
    try (InputStream in = requireNonNull(Allowlist.class.getResourceAsStream(file))) {
      text = new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> lines = new HashMap<>(1024);
    for (String line : text.split("\n")) {
      if (line.startsWith("java")) {
        int colon = line.indexOf(':');
        lines.put(line.substring(0, colon).replace('.', '/'), line.substring(colon + 1).trim());
      }
    }
    return lines;
  }
}
