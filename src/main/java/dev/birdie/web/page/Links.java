package dev.birdie.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import java.net.URLEncoder;

/** Where the pages are: at a server's routes, or in files that lie side by side. */
public enum Links {
  SERVER,
  FILES;

  private static final int LONGEST_SLUG = 40;
  private static final CharMatcher SAFE_IN_A_FILE_NAME =
      CharMatcher.inRange('a', 'z').or(CharMatcher.anyOf("0123456789-"));

  public String home() {
    return this == SERVER ? "/" : "index.html";
  }

  public String overall() {
    return this == SERVER ? "/leaderboard" : "leaderboard.html";
  }

  public String puzzle(String name) {
    return this == SERVER ? "/puzzles/" + segment(name) : file("puzzle", name);
  }

  public String board(String puzzle) {
    return this == SERVER ? puzzle(puzzle) + "/leaderboard" : file("leaderboard", puzzle);
  }

  public String golfer(Golfer golfer) {
    return this == SERVER ? "/golfers/" + segment(golfer.name()) : file("golfer", golfer.name());
  }

  public String version(String puzzle, StoredEntry entry) {
    return this == SERVER
        ? golfer(entry.golfer()) + "/" + segment(puzzle) + "/" + idOf(entry)
        : file("entry", puzzle + " " + entry.golfer().name() + " " + idOf(entry));
  }

  /** The editor, with this entry in it. */
  public String editor(String puzzle, StoredEntry entry) {
    return puzzle(puzzle) + "?golfer=" + segment(entry.golfer().name()) + "&version=" + idOf(entry);
  }

  /** Tells an entry from its golfer's others, for as long as its text stays the same. */
  public static String idOf(StoredEntry entry) {
    return Hashing.sha256()
        .hashString(entry.ownName() + entry.digest(), UTF_8)
        .toString()
        .substring(0, 12);
  }

  String picture(String puzzle, Picture picture) {
    return (this == SERVER ? puzzle(puzzle) + "/pictures/" : "picture-") + picture.name();
  }

  public String asset(Asset asset) {
    return (this == SERVER ? "/assets/" : "") + asset.fileName();
  }

  /** Escapes a name for a path or a query. */
  public static String segment(String name) {
    return URLEncoder.encode(name, UTF_8).replace("+", "%20");
  }

  /** A name on disk may hold anything, so all but the plainest get a hash to keep them apart. */
  private static String file(String kind, String name) {
    String slug = SAFE_IN_A_FILE_NAME.negate().replaceFrom(Ascii.toLowerCase(name), '-');
    if (!slug.equals(name) || slug.length() > LONGEST_SLUG) {
      String hash = Hashing.sha256().hashString(name, UTF_8).toString().substring(0, 16);
      slug = Ascii.truncate(slug, LONGEST_SLUG, "") + "." + hash;
    }
    return kind + "-" + slug + ".html";
  }
}
