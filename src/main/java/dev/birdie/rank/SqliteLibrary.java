package dev.birdie.rank;

import dev.birdie.engine.BuildCache;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** Unpacks SQLite's native half once; left alone, its driver does that in every process. */
public final class SqliteLibrary {
  private static final String FOLDER_PROPERTY = "org.sqlite.lib.path";

  private SqliteLibrary() {}

  /** To be called before the first connection. */
  public static synchronized void install() {
    if (System.getProperty(FOLDER_PROPERTY) != null) {
      return;
    }
    String name = LibraryLoaderUtil.getNativeLibName();
    try {
      Path library = BuildCache.get().once(name, file -> unpack(name, file));
      System.setProperty(FOLDER_PROPERTY, String.valueOf(library.getParent()));
    } catch (IOException onlySlower) {
      // The driver unpacks its own copy.
    }
  }

  private static void unpack(String name, Path file) throws IOException {
    String resource = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name;
    try (InputStream in = LibraryLoaderUtil.class.getResourceAsStream(resource)) {
      if (in == null) {
        throw new FileNotFoundException(resource);
      }
      Files.copy(in, file);
    }
  }
}
