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
    // As in the fresh lane, it is the working folder.
    all.setProperty("java.io.tmpdir", all.getProperty("user.dir"));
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
    Properties copy = own == null ? new OwnCopy(original) : own;
    own = copy;
    return copy;
  }

  /** The JDK does not see the run's copy. */
  boolean hasChangedTheJdks() {
    Properties copy = own;
    return copy != null && (differ(copy, original) || differ(original, copy));
  }

  private static boolean differ(Properties some, Properties others) {
    for (Map.Entry<Object, Object> each : some.entrySet()) {
      if (each.getKey() instanceof String key
          && isTheJdks(key)
          && each.getValue() != others.get(key)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTheJdks(Object key) {
    return key instanceof String name && name.contains(".");
  }

  /** A change that is undone later may have been meant for the JDK all the same. */
  private static final class OwnCopy extends Properties {
    private static final long serialVersionUID = 1;

    OwnCopy(Properties original) {
      putAll(original);
    }

    @Override
    public synchronized @Nullable Object put(Object key, Object value) {
      if (isTheJdks(key)) {
        throw World.running().giveUp();
      }
      return super.put(key, value);
    }
  }
}
