package dev.birdie.sandbox;

import static dev.birdie.sandbox.Report.attempt;
import static dev.birdie.sandbox.Report.syscall;

/** Makes raw calls that only the filter can answer with ENOSYS or EPERM, and prints the errors. */
final class ForbiddenCalls {
  /** Each is called with -1 for every argument, so that it names nothing if it is let through. */
  private static final String WHOLLY =
      """
      execve execveat clone3 ptrace process_vm_readv process_vm_writev process_madvise pidfd_getfd
      kcmp rt_tgsigqueueinfo io_uring_setup io_uring_enter io_uring_register io_setup memfd_create
      shmget shmat semget msgget mq_open fallocate splice vmsplice tee setxattr lsetxattr fsetxattr
      getxattr removexattr openat2 open_by_handle_at mknodat chmod unshare
      setns mount chroot chdir fchdir bpf perf_event_open userfaultfd keyctl add_key seccomp
      setrlimit setpgid ioprio_set sched_setattr mlock timer_create flock syncfs close_range
      socket socketpair connect bind sendmsg capset fanotify_init
      """;

  private static final long PAGE = 4096;

  private ForbiddenCalls() {}

  public static void main(String[] args) {
    Lockdown.engage();
    Arena arena = new Arena();
    for (String name : WHOLLY.strip().split("\\s+")) {
      if (Report.number(name) >= 0) {
        call(name, name, -1, -1, -1, -1, -1, -1);
      }
    }
    // CLONE_SIGHAND without CLONE_VM, which the kernel itself would reject with EINVAL.
    call("clone a process", "clone", 0x800 | 17);
    call("map shared anonymous memory", "mmap", 0, PAGE, 3, 0x21, -1, 0);
    call("map validated shared anonymous memory", "mmap", 0, PAGE, 3, 0x23, -1, 0);
    call("map huge pages", "mmap", 0, PAGE, 3, 0x4_0022, -1, 0);
    call("hide from /proc", "prctl", 4, 0);
    call("change a limit", "prlimit64", 0, 4, arena.longs(0, 0), 0);
    call("grow a pipe", "fcntl", 1, 1031, 1 << 20);
    call("take a lease", "fcntl", -1, 1024, 0);
    call("set file flags", "ioctl", -1, 0x4008_6602, 0);
    call("type on a terminal", "ioctl", -1, 0x5412, 0);
    call("undo a pause", "kill", Libc.call("getpid"), 18);
    call("undo a pause by thread", "tgkill", Libc.call("getpid"), Libc.call("getpid"), 18);
    call("signal its group", "kill", 0, 0);
  }

  private static void call(String label, String name, long... arguments) {
    attempt(label, () -> syscall(name, arguments));
  }
}
