package dev.birdie.sandbox;

import static dev.birdie.sandbox.Report.attempt;
import static dev.birdie.sandbox.Report.show;
import static dev.birdie.sandbox.Report.syscall;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Asks about the files that a test made: a hidden folder, a readable one, and its scratch. */
final class MetadataQuestions {
  private static final long CWD = RawPath.AT_FDCWD;
  private static final long AT_EMPTY_PATH = 0x1000;
  private static final Arena ARENA = new Arena();
  private static final long OUT = ARENA.allocate(4096);

  private MetadataQuestions() {}

  public static void main(String[] args) throws Exception {
    Lockdown.engage();
    Path folder = Path.of(args[1]);
    switch (args[0]) {
      case "hidden" -> askAboutHidden(folder, Path.of(args[2]));
      case "visible" -> askAboutVisible(folder);
      default -> askWhileSwapping(folder);
    }
  }

  /** Unconfined, each of these is answered. */
  private static void askAboutHidden(Path hidden, Path readable) throws IOException {
    Path file = hidden.resolve("file");
    Path link = hidden.resolve("link");
    long folder = syscall("openat", CWD, text(readable), 0);
    Map<String, Path> routes =
        Map.of(
            "directly", file,
            "by ..", Path.of("").toAbsolutePath().relativize(file),
            "by .. from a readable folder", readable.resolve(readable.relativize(file)),
            "by a link", Files.createSymbolicLink(Path.of("to file"), file),
            "by a link to its folder",
                Files.createSymbolicLink(Path.of("to folder"), hidden).resolve("file"),
            "by a link in a readable folder", readable.resolve("out"),
            "by /proc root", Path.of("/proc/self/root" + file),
            "by a descriptor", Path.of("/dev/fd/" + folder).resolve(readable.relativize(file)),
            "on the way to a readable file", hidden.resolve(hidden.relativize(readable)),
            "as a link to a readable file", link);
    routes.forEach(
        (route, path) -> {
          attempt("size " + route, () -> Files.size(path));
          attempt("time " + route, () -> require(path.toFile().lastModified() > 0));
          attempt("existence " + route, () -> require(path.toFile().exists()));
          attempt("access " + route, () -> require(Files.isReadable(path)));
          attempt("real path " + route, path::toRealPath);
          attempt("space " + route, () -> require(path.toFile().getTotalSpace() > 0));
        });
    attempt("link target", () -> Files.readSymbolicLink(link));
    attempt("link itself", () -> require(Files.exists(link, NOFOLLOW_LINKS)));
    attempt("Birdie's folder", () -> Files.readSymbolicLink(parent().resolve("cwd")));
    attempt("Birdie's descriptors", () -> Files.size(parent().resolve("fd/0")));
    long name = text(file);
    long relative = text(readable.relativize(file));
    raw("stat", name, OUT);
    raw("lstat", name, OUT);
    raw("statfs", name, OUT);
    raw("access", name, 0);
    raw("readlink", text(link), OUT, 99);
    raw("readlinkat", CWD, text(link), OUT, 99);
    raw("newfstatat", folder, name, OUT, AT_EMPTY_PATH);
    raw("statx", folder, relative, AT_EMPTY_PATH, 0x7ff, OUT);
    raw("faccessat", folder, relative, 0);
    raw("faccessat2", folder, relative, 0, 0);
    for (long mode = 0; mode < 3; mode++) {
      long flags = Libc.O_PATH | mode;
      attempt("O_PATH " + mode, () -> syscall("openat", CWD, name, flags));
    }
    raw("open", name, Libc.O_PATH);
  }

  /** The answers are the same with and without the sandbox. */
  private static void askAboutVisible(Path readable) throws IOException {
    Files.writeString(Files.createDirectories(Path.of("a/b")).resolve("caf\u00e9"), "12345");
    Files.createSymbolicLink(Path.of("deep"), Path.of("a/b"));
    Files.createSymbolicLink(Path.of("loop"), Path.of("loop"));
    Files.createSymbolicLink(Path.of("dangling"), Path.of("missing"));
    Files.createSymbolicLink(Path.of("outward"), readable);
    String names =
        "a a/ a/b/caf\u00e9 deep deep/caf\u00e9 deep/../b deep/caf\u00e9/.. deep/caf\u00e9/. loop"
            + " dangling missing missing/.. outward/file /dev/null /proc/self/cwd/a ";
    for (String name : (names + "x".repeat(300)).split(" ")) {
      describe(name, Path.of(name));
    }
    Path jdk = Path.of(System.getProperty("java.home"));
    for (Path path : List.of(readable, jdk.resolve("conf/security/java.security"), Path.of("/"))) {
      describe(path.toString(), path);
    }
    show("times", () -> Files.readAttributes(readable.resolve("file"), "unix:ctime,ino,size,uid"));
    show("space", () -> new File(".").getTotalSpace());
    show("own id", () -> Files.readSymbolicLink(Path.of("/proc/self")).equals(pid()));
    show("piped output", () -> Files.readAttributes(Path.of("/dev/stdout"), "isOther"));
    show("from a folder", MetadataQuestions::sizeFromFolder);
    show("threads", () -> IntStream.range(0, 200).parallel().mapToLong(i -> lengthOfCafe()).sum());
    Libc.require("dup2", syscall("openat", CWD, text(readable.resolve("file")), 0), 0);
    describe("input from a file", Path.of("/dev/stdin"));
    show("available", () -> System.in.available());
    show("input by name", () -> Files.readString(Path.of("/dev/stdin")));
    try (FileInputStream deleted = new FileInputStream("deep/caf\u00e9")) {
      Files.delete(Path.of("deep/caf\u00e9"));
      show("deleted", () -> deleted.getChannel().size());
    }
    askBadly();
  }

  private static void askBadly() {
    long name = ARENA.string("deep");
    show("no path", () -> syscall("newfstatat", CWD, 8, OUT, 0));
    show("no buffer", () -> syscall("newfstatat", CWD, name, 8, 0));
    show("empty path", () -> syscall("newfstatat", CWD, ARENA.string(""), OUT, 0));
    show("long path", () -> syscall("newfstatat", CWD, ARENA.string("a/".repeat(3000)), OUT, 0));
    show("closed folder", () -> syscall("newfstatat", 999, name, OUT, 0));
    show("closed file", () -> syscall("newfstatat", 999, ARENA.string(""), OUT, AT_EMPTY_PATH));
    show("pipe for a folder", () -> syscall("newfstatat", 1, name, OUT, 0));
    show("file and slash", () -> syscall("newfstatat", CWD, ARENA.string("/dev/null/"), OUT, 0));
    show("short buffer", () -> syscall("readlinkat", CWD, name, OUT, 2));
    show("no room", () -> syscall("readlinkat", CWD, name, OUT, 0));
    show("bad mode", () -> syscall("faccessat", CWD, name, 99));
    long undecodable = ARENA.string(new byte[] {(byte) 0xff});
    show("odd name", () -> syscall("mkdirat", CWD, undecodable, 0700));
    show("odd name found", () -> syscall("faccessat", CWD, undecodable, 0));
    show("odd name removed", () -> syscall("unlinkat", CWD, undecodable, 0x200));
  }

  /** Prints each size seen while a name is by turns a folder and a link to the hidden one. */
  private static void askWhileSwapping(Path hidden) throws IOException {
    Files.writeString(Files.createDirectory(Path.of("one")).resolve("file"), "1");
    Files.createSymbolicLink(Path.of("other"), hidden);
    long[] exchange = {CWD, ARENA.string("one"), CWD, ARENA.string("other"), 2};
    Thread swapper =
        new Thread(
            () -> {
              try {
                while (true) {
                  syscall("renameat2", exchange);
                }
              } catch (IOException e) {
                e.printStackTrace();
              }
            });
    swapper.setDaemon(true);
    swapper.start();
    File file = new File("one/file");
    IntStream.range(0, 1000).forEach(i -> show("" + file.length(), () -> "seen"));
  }

  private static void describe(String label, Path path) {
    String kinds = "isDirectory,isRegularFile,isSymbolicLink";
    File file = path.toFile();
    show("kind of " + label, () -> Files.readAttributes(path, kinds));
    show("own kind of " + label, () -> Files.readAttributes(path, kinds, NOFOLLOW_LINKS));
    show(
        "mode of " + label,
        () -> PosixFilePermissions.toString(Files.getPosixFilePermissions(path)));
    show("length of " + label, () -> file.isFile() ? file.length() : -1);
    show("access to " + label, () -> file.exists() + " " + file.canRead() + file.canExecute());
    show("target of " + label, () -> Files.readSymbolicLink(path));
    show("real path of " + label, () -> withoutScratch(path.toRealPath()));
    show("canonical path of " + label, () -> withoutScratch(file.getCanonicalPath()));
  }

  private static long sizeFromFolder() throws IOException {
    try (var folder = (SecureDirectoryStream<Path>) Files.newDirectoryStream(Path.of("a"))) {
      return folder
          .getFileAttributeView(Path.of("b/caf\u00e9"), BasicFileAttributeView.class)
          .readAttributes()
          .size();
    }
  }

  private static long lengthOfCafe() {
    return new File("deep/caf\u00e9").length();
  }

  private static String withoutScratch(Object path) {
    return path.toString().replace(System.getProperty("user.dir"), "");
  }

  private static void raw(String name, long... arguments) {
    if (Report.number(name) >= 0) {
      attempt(name, () -> syscall(name, arguments));
    }
  }

  private static void require(boolean answered) throws IOException {
    if (!answered) {
      throw new IOException("no answer");
    }
  }

  private static Path pid() {
    return Path.of("" + Libc.call("getpid"));
  }

  private static Path parent() {
    return Path.of("/proc/" + Libc.call("getppid"));
  }

  private static long text(Path path) {
    return ARENA.string(path.toString());
  }
}
