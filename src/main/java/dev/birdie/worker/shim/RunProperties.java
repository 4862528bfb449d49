package dev.birdie.worker.shim;

import static java.util.Objects.requireNonNullElse;

import dev.birdie.worker.protocol.Program;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The system properties as one run sees them. */
final class RunProperties {
  private static final Properties GOLF = plain();
  private static final Properties CONTEST = (Properties) GOLF.clone();

  static {
    CONTEST.setProperty(Program.CONTEST_PROPERTY, "true");
  }

  private final Properties original;
  private volatile @Nullable Properties own;

  RunProperties(boolean isContest) {
    original = isContest ? CONTEST : GOLF;
  }

  /** Without those that tell one kind of worker from another. */
  private static Properties plain() {
    Properties all = (Properties) System.getProperties().clone();
    for (String key : all.stringPropertyNames()) {
      if (key.startsWith("birdie.") || key.startsWith("jdk.reflect.")) {
        all.remove(key);
      }
    }
    return all;
  }

  /** Throws as {@link System} does for a key that is null or empty. */
  static String checked(String key) {
    System.getProperty(key);
    return key;
  }

  @Nullable String get(String key) {
    return requireNonNullElse(own, original).getProperty(checked(key));
  }

  synchronized Properties toChange() {
    Properties copy = own == null ? (Properties) original.clone() : own;
    own = copy;
    return copy;
  }

  /** The JDK does not see the run's copy. Each of its own keys has a dot. */
  boolean hasChangedTheJdks() {
    Properties copy = own;
    return copy != null && (differ(copy, original) || differ(original, copy));
  }

  private static boolean differ(Properties some, Properties others) {
    for (Map.Entry<Object, Object> each : some.entrySet()) {
      if (each.getKey() instanceof String key
          && key.contains(".")
          && each.getValue() != others.get(key)) {
        return true;
      }
    }
    return false;
  }
}
