package dev.birdie.worker.guard;

import dev.birdie.worker.instrument.Probes;
import dev.birdie.worker.shim.Redirect;
import dev.birdie.worker.shim.Unwinding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Defines an entry's classes, which see the JDK and the shims and nothing else. */
public final class EntryLoader extends ClassLoader {
  private static final String SHIM_PREFIX = Unwinding.class.getPackageName() + ".";

  static {
    registerAsParallelCapable();
  }

  private final Map<String, byte[]> classes;
  private volatile boolean handlersAreLinked;

  /** Takes class files keyed by binary name. */
  public EntryLoader(Map<String, byte[]> classes) {
    // Services are looked for up the chain of parents, and some of the JDK's belong to this one.
    super(getSystemClassLoader());
    this.classes = classes;
  }

  /** Loads one of the entry's classes, and runs none of its code. */
  public Class<?> uninitialised(String name) {
    try {
      return Class.forName(name, false, this);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    // The entry's own classes come first, as the inspection assumed.
    byte[] classFile = classes.get(name);
    if (classFile != null) {
      linkHandlers();
      synchronized (getClassLoadingLock(name)) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, classFile, 0, classFile.length);
      }
    }
    if (name.startsWith(SHIM_PREFIX) || name.equals(Probes.COUNTERS)) {
      return Class.forName(name, false, Unwinding.class.getClassLoader());
    }
    return getPlatformClassLoader().loadClass(name);
  }

  /** The parent's resources are Birdie's. */
  @Override
  public @Nullable URL getResource(String name) {
    URL own = getPlatformClassLoader().getResource(name);
    return own != null ? own : findResource(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return getPlatformClassLoader().getResources(name);
  }

  /** Serves the input as any resource in the fresh lane; the warm lane's calls are rewritten. */
  @Override
  protected @Nullable URL findResource(String name) {
    try {
      // The JDK itself probes for classes and resource bundles.
      return name.endsWith(".class") || name.endsWith(".properties")
          ? null
          : Redirect.resource(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads what a guarded handler names now, since it may first run with no stack to spare. */
  private void linkHandlers() throws ClassNotFoundException {
    if (!handlersAreLinked) {
      handlersAreLinked = true;
      Class.forName(Unwinding.class.getName(), false, this);
      for (Class<?> grave : Unwinding.GRAVE) {
        Class.forName(grave.getName(), false, this);
      }
    }
  }
}
