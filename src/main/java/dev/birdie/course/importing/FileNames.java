package dev.birdie.course.importing;

import com.google.common.base.Ascii;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Gives out names that stay distinct in one folder, even where case is ignored. */
public final class FileNames {
  private static final int LONGEST = 100;

  private final Set<String> taken = new HashSet<>();

  public String claim(String wanted) {
    String base = Ascii.truncate(wanted, LONGEST, "");
    String name = base;
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = base + "-" + number;
    }
    return name;
  }
}
