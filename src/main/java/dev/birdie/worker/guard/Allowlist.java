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

/** The JDK members that warm-lane code may use, as {@code allowlist.txt} lists them. */
final class Allowlist {
  /** Each class's members, left as text until an entry uses the class. */
  private static final Map<String, String> LINES = read();

  private static final Map<String, Set<String>> WORDS = new ConcurrentHashMap<>();
  private static final int MOST_OVERLOADS = 32;

  private Allowlist() {}

  /** Returns the internal names of the listed types. */
  static Set<String> types() {
    return LINES.keySet();
  }

  /** Returns the words that follow a type's name. */
  static Set<String> words(String type) {
    Set<String> words = WORDS.get(type);
    if (words == null) {
      String line = LINES.get(type);
      if (line == null || line.isEmpty()) {
        return Set.of();
      }
      words = new HashSet<>(Arrays.asList(line.split(" ")));
      WORDS.put(type, words);
    }
    return words;
  }

  /** Returns whether the type that declares this member lists it. */
  static boolean lists(Reference declaration) {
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
  static boolean listsForLinking(Reference method) {
    return words(method.owner()).contains('@' + method.name());
  }

  private static Map<String, String> read() {
    String text;
    try (InputStream in = requireNonNull(Allowlist.class.getResourceAsStream("allowlist.txt"))) {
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
