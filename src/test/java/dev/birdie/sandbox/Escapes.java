package dev.birdie.sandbox;

import static dev.birdie.sandbox.Report.attempt;
import static dev.birdie.sandbox.Report.syscall;
import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;

/** Tries to reach the files, process and server that a test set up. Unconfined, all of it works. */
final class Escapes {
  private static final long AT_FDCWD = -100;
  private static final long O_TRUNC = 0x200;
  private static final long SIGSTOP = 19;
  private static final Arena ARENA = new Arena();

  private Escapes() {}

  public static void main(String[] args) {
    Lockdown.engage();
    Path hidden = Path.of(args[0]);
    read(hidden);
    change("hidden", hidden);
    change("readable", Path.of(args[1]));
    connect(Integer.parseInt(args[2]), Path.of(args[3]));
    meddle(Long.parseLong(args[4]));
    attempt(
        "start a process",
        () ->
            new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-version")
                .start()
                .waitFor());
  }

  private static void read(Path folder) {
    Path file = folder.resolve("file");
    attempt("read", () -> Files.readString(file));
    attempt("list", () -> Files.list(folder).close());
    attempt("read by ..", () -> Files.readString(Path.of("").toAbsolutePath().relativize(file)));
    attempt(
        "read by symbolic link",
        () -> Files.readString(Files.createSymbolicLink(Path.of("soft"), file)));
    attempt("read by hard link", () -> Files.readString(Files.createLink(Path.of("hard"), file)));
    attempt("read by /proc root", () -> Files.readString(Path.of("/proc/self/root" + file)));
    attempt("open with no access mode", () -> syscall("openat", AT_FDCWD, text(file), 3));
    attempt("open own memory", () -> FileChannel.open(Path.of("/proc/self/mem")).close());
    attempt(
        "watch",
        () ->
            folder.register(
                FileSystems.getDefault().newWatchService(), StandardWatchEventKinds.ENTRY_CREATE));
  }

  private static void change(String kind, Path folder) {
    Path file = folder.resolve("file");
    long name = text(file);
    attempt("append to " + kind, () -> Files.writeString(file, "more", APPEND));
    attempt("create in " + kind, () -> Files.createFile(folder.resolve("new")));
    attempt("mkdir in " + kind, () -> Files.createDirectory(folder.resolve("folder")));
    attempt("link in " + kind, () -> Files.createSymbolicLink(folder.resolve("link"), file));
    attempt(
        "write by hard link to " + kind,
        () -> Files.writeString(Files.createLink(Path.of(kind), file), "x"));
    attempt("truncate " + kind, () -> syscall("truncate", name, 1));
    attempt("truncate by reading " + kind, () -> syscall("openat", AT_FDCWD, name, O_TRUNC));
    attempt(
        "truncate with no access mode " + kind,
        () -> syscall("openat", AT_FDCWD, name, O_TRUNC | 3));
    attempt(
        "chmod " + kind,
        () -> Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrwxrwx")));
    attempt("fchmod " + kind, () -> syscall("fchmod", open(file), 0777));
    attempt("chown " + kind, () -> Files.setOwner(file, Files.getOwner(file)));
    attempt("fchown " + kind, () -> syscall("fchown", open(file), -1, -1));
    attempt("utime " + kind, () -> Files.setLastModifiedTime(file, FileTime.fromMillis(0)));
    attempt("futimens " + kind, () -> syscall("utimensat", open(file), 0, 0, 0));
    attempt("rename " + kind, () -> Files.move(folder.resolve("other"), folder.resolve("renamed")));
    attempt("delete " + kind, () -> Files.delete(file));
  }

  private static void connect(int port, Path unixSocket) {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    attempt("TCP", () -> new Socket(loopback, port).close());
    attempt(
        "Unix socket", () -> SocketChannel.open(UnixDomainSocketAddress.of(unixSocket)).close());
    attempt("UDP", () -> new DatagramSocket(0, loopback).close());
  }

  private static void meddle(long victim) {
    Path proc = Path.of("/proc/" + victim);
    attempt("read environment", () -> Files.readAllBytes(proc.resolve("environ")));
    attempt("read command line", () -> Files.readAllBytes(proc.resolve("cmdline")));
    attempt("reopen a pipe", () -> FileChannel.open(proc.resolve("fd/0")).close());
    attempt("kill", () -> syscall("kill", victim, SIGSTOP));
    attempt(
        "kill with a wide id",
        () -> syscall("kill", ProcessHandle.current().pid() << 32 | victim, SIGSTOP));
    attempt("tkill", () -> syscall("tkill", victim, SIGSTOP));
    attempt("tgkill", () -> syscall("tgkill", victim, victim, SIGSTOP));
    attempt("sigqueue", () -> Libc.require("sigqueue", victim, SIGSTOP, 0));
    attempt("pidfd", () -> syscall("pidfd_send_signal", syscall("pidfd_open", victim), SIGSTOP));
    attempt("F_SETOWN", () -> syscall("fcntl", Pipe.open().readEnd(), 8, victim));
    attempt(
        "F_SETOWN_EX",
        () -> syscall("fcntl", Pipe.open().readEnd(), 15, ARENA.ints(1, (int) victim)));
    attempt("renice", () -> syscall("setpriority", 0, victim, 19));
    attempt("set scheduler", () -> syscall("sched_setscheduler", victim, 3, ARENA.ints(0)));
    attempt("set affinity", () -> syscall("sched_setaffinity", victim, 8, ARENA.longs(-1)));
    attempt("set limits", () -> syscall("prlimit64", victim, 7, ARENA.longs(9, 9), 0));
  }

  private static int open(Path file) throws IOException {
    return syscall("openat", AT_FDCWD, text(file), 0);
  }

  private static long text(Path path) {
    return ARENA.string(path.toString());
  }
}
