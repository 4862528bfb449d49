package dev.birdie.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the loader and the libraries of a JDK that keeps them in places of its own, as Nix's do.
 */
final class LinkedLibraries {
  private final Set<Path> found = new LinkedHashSet<>();

  private LinkedLibraries() {}

  /** Reads only the launcher if that names nothing outside the usual folders. */
  static List<Path> of(Path javaHome, List<Path> usual) {
    ElfLinks launcher = ElfLinks.of(javaHome.resolve("bin/java"));
    List<Path> named = new ArrayList<>(launcher.searchPath());
    if (launcher.loader().isPresent()) {
      named.add(launcher.loader().get());
    }
    if (allLieUnder(named, usual)) {
      return List.of();
    }
    LinkedLibraries libraries = new LinkedLibraries();
    libraries.addLoader(launcher.loader());
    libraries.addNeeded(launcher, List.of());
    for (Path folder : List.of(javaHome.resolve("lib"), javaHome.resolve("lib/server"))) {
      String[] names = folder.toFile().list();
      for (String name : names == null ? new String[0] : names) {
        if (name.endsWith(".so")) {
          libraries.addNeeded(ElfLinks.of(folder.resolve(name)), launcher.searchPath());
        }
      }
    }
    return List.copyOf(libraries.found);
  }

  private static boolean allLieUnder(List<Path> paths, List<Path> folders) {
    for (Path path : paths) {
      boolean isUnder = false;
      for (Path folder : folders) {
        isUnder |= path.normalize().startsWith(folder);
      }
      if (!isUnder) {
        return false;
      }
    }
    return true;
  }

  /** With the C library's whole folder, from which it loads locales and its other parts by name. */
  private void addLoader(Optional<Path> loader) {
    if (loader.isPresent()) {
      found.add(loader.get());
      if (Files.exists(loader.get().resolveSibling("libc.so.6"))) {
        found.add(loader.get().resolveSibling("."));
      }
    }
  }

  /** Only the files: a search path may name a folder that holds much else. */
  private void addNeeded(ElfLinks links, List<Path> inherited) {
    List<Path> folders = new ArrayList<>(links.searchPath());
    folders.addAll(inherited);
    for (String name : links.needed()) {
      for (Path folder : folders) {
        Path library = folder.resolve(name);
        if (library.isAbsolute() && Files.isRegularFile(library)) {
          if (found.add(library)) {
            addNeeded(ElfLinks.of(library), folders);
          }
          break;
        }
      }
    }
  }
}
