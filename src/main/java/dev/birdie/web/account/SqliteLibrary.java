package dev.birdie.web.account;

import dev.birdie.engine.Cache;
import java.io.IOException;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** Unpacks SQLite's native half once; left alone, its driver does that in every process. */
public final class SqliteLibrary {

  private SqliteLibrary() {}

  /** For a front door, as it sets a property of the whole process. */
  public static void install(Cache cache) {
    try {
      Path library =
          cache.unpack(
              LibraryLoaderUtil.class,
              LibraryLoaderUtil.getNativeLibResourcePath()
                  + "/"
                  + LibraryLoaderUtil.getNativeLibName());
      System.setProperty("org.sqlite.lib.path", String.valueOf(library.getParent()));
    } catch (IOException onlySlower) {
      // The driver unpacks its own copy.
    }
  }
}
