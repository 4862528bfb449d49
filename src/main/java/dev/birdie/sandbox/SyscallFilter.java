package dev.birdie.sandbox;

import dev.birdie.sandbox.Libseccomp.CallRule;
import dev.birdie.sandbox.Libseccomp.Condition;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The system calls that a child may make.
 *
 * <p>The list is the same for every Landlock ABI: it covers all that ABI 1 leaves open. The numbers
 * in it are the same on x86-64 and 64-bit ARM. Calls such as {@code open}, {@code stat} and {@code
 * poll} exist only on x86-64, where glibc prefers them to their newer forms.
 */
final class SyscallFilter {
  private static final int EPERM = 1;
  private static final int ENOSYS = 38;

  private static final long O_ACCMODE = 3;
  private static final long O_WRONLY = 1;
  private static final long O_RDWR = 2;
  private static final long O_TRUNC = 0x200;

  private static final long MAP_TYPE = 0xf;
  private static final long MAP_PRIVATE = 2;
  private static final long MAP_ANONYMOUS = 0x20;
  private static final long MAP_HUGETLB = 0x40000;

  /** CLONE_VM, FS, FILES, SIGHAND and THREAD. */
  private static final long CLONE_AS_THREAD = 0x0001_0f00;

  /** CLONE_SYSVSEM, SETTLS, PARENT_SETTID, CHILD_CLEARTID and DETACHED. */
  private static final long CLONE_OPTIONAL = 0x007c_0000;

  /** The exit signal, CLONE_VM, VFORK, CHILD_CLEARTID and CHILD_SETTID. */
  private static final long CLONE_AS_PROCESS = 0x0120_41ff;

  /** F_DUPFD, GETFD, SETFD, GETFL, SETFL, GETLK, SETLK and SETLKW are 0 to 7; SETOWN is 8. */
  private static final long BASIC_FCNTL_COMMANDS = 7;

  private static final long F_DUPFD_CLOEXEC = 1030;
  private static final long FIONREAD = 0x541b;
  private static final long FIONBIO = 0x5421;
  private static final long FIONCLEX = 0x5450;
  private static final long FIOCLEX = 0x5451;
  private static final long AF_UNIX = 1;
  private static final long PR_SET_NAME = 15;
  private static final long PR_GET_NAME = 16;
  private static final int SIGCHLD = 17;
  private static final int LAST_SIGNAL = 64;

  /** The kernel ignores the upper half of a register that holds an {@code int}. */
  private static final long INT = 0xffff_ffffL;

  private final List<CallRule> rules = new ArrayList<>();

  private SyscallFilter() {
    allowFiles();
    allowDescriptors();
    allowMemory();
    allowThreads();
    allowQuestions();
    ignoreFileTimes();
  }

  /** Loads the filter on all threads of this process. */
  static void load(Libseccomp libseccomp) throws IOException {
    // ENOSYS makes a C library fall back from a call that is too new, or that keeps its arguments
    // where a filter cannot see them (clone3, openat2), to one that is listed.
    libseccomp.load(rulesFor(Libc.call("getpid")), Libseccomp.failWith(ENOSYS));
  }

  static List<CallRule> rulesFor(int pid) {
    SyscallFilter filter = new SyscallFilter();
    filter.allowSignals(pid);
    filter.explainCommonRefusals();
    return filter.rules;
  }

  /** The filter that a native program inherits, as instructions for the kernel. */
  static FilterProgram forNativePrograms(Libseccomp libseccomp) throws IOException {
    SyscallFilter filter = new SyscallFilter();
    filter.allowProcesses();
    return libseccomp.compile(filter.rules, Libseccomp.failWith(ENOSYS));
  }

  /** Landlock decides where these apply, but for those that the {@link MetadataFilter} takes. */
  private void allowFiles() {
    allowOpening("open", 1);
    allowOpening("openat", 2);
    allow("creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2");
    allow("link linkat symlink symlinkat");
    allow("fstat fstatfs getcwd");
    for (MetadataCall call : MetadataCall.values()) {
      allow(call.syscall());
    }
  }

  /**
   * Before ABI 3, O_TRUNC is checked only as part of opening for writing. O_PATH is never checked,
   * and would give {@code fstat} any file.
   */
  private void allowOpening(String syscall, int flags) {
    allowIf(syscall, new Condition(flags, Libc.O_PATH | O_ACCMODE | O_TRUNC, 0));
    allowIf(syscall, new Condition(flags, Libc.O_PATH | O_ACCMODE, O_WRONLY));
    allowIf(syscall, new Condition(flags, Libc.O_PATH | O_ACCMODE, O_RDWR));
  }

  private void allowDescriptors() {
    allow("read readv pread64 preadv write writev pwrite64 pwritev lseek getdents getdents64");
    allow("sendfile copy_file_range ftruncate fsync fdatasync fadvise64 close dup dup2 dup3");
    allow("pipe pipe2 eventfd2 poll ppoll select pselect6");
    allow("epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait");
    allowIf("fcntl", new Condition(1, INT & ~BASIC_FCNTL_COMMANDS, 0));
    allowIf("fcntl", equal(1, F_DUPFD_CLOEXEC));
    allowIf("ioctl", equal(1, FIONREAD));
  }

  /** Shared anonymous memory and huge pages would not show in the resident size. */
  private void allowMemory() {
    allowIf("mmap", new Condition(3, MAP_HUGETLB | MAP_TYPE, MAP_PRIVATE));
    allowIf("mmap", new Condition(3, MAP_HUGETLB | MAP_ANONYMOUS, 0));
    allow("brk munmap mremap mprotect madvise msync mincore membarrier");
  }

  /** A thread must share the descriptor table, where the watchdog looks for deleted files. */
  private void allowThreads() {
    allowIf("clone", new Condition(0, INT & ~CLONE_OPTIONAL, CLONE_AS_THREAD));
    allow("futex set_robust_list set_tid_address rseq sched_yield exit exit_group");
    allow("nanosleep clock_nanosleep pause restart_syscall");
    allow("rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack");
    allowIf("prctl", equal(0, PR_SET_NAME));
    allowIf("prctl", equal(0, PR_GET_NAME));
  }

  /** Signals 0 to 15 and 32 to 63: not SIGCONT, with which a child could undo a pause. */
  private void allowSignals(int pid) {
    allow("rt_sigaction");
    allowIf("kill", equal(0, pid), new Condition(1, INT & ~15, 0));
    allowIf("tgkill", equal(0, pid), new Condition(2, INT & ~15, 0));
    allowIf("tgkill", equal(0, pid), new Condition(2, INT & ~31, 32));
  }

  /** What compilers, shells and Python need besides. The {@link ProcessGate} rules on the first. */
  private void allowProcesses() {
    add(Libseccomp.NOTIFY, "fork vfork setsid kill tgkill");
    rules.add(
        new CallRule(
            "clone", Libseccomp.NOTIFY, List.of(new Condition(0, INT & ~CLONE_AS_PROCESS, 0))));
    for (int signal = 1; signal <= LAST_SIGNAL; signal++) {
      long action = signal == SIGCHLD ? Libseccomp.NOTIFY : Libseccomp.ALLOW;
      rules.add(new CallRule("rt_sigaction", action, List.of(equal(0, signal))));
    }
    allow("execve wait4 waitid getpgrp getpgid getsid getresuid getresgid arch_prctl");
    allow("chdir fchdir umask close_range alarm setitimer getitimer");
    for (long request : List.of(FIONBIO, FIONCLEX, FIOCLEX)) {
      allowIf("ioctl", equal(1, request));
    }
    // No call that could name an address is allowed, so a pair reaches only itself.
    allowIf("socketpair", equal(0, AF_UNIX));
    // The hard limit holds.
    allowIf("prlimit64", equal(0, 0), equal(1, ResourceLimits.RLIMIT_STACK));
    allowIf("open", new Condition(1, Libc.O_PATH, Libc.O_PATH));
    allowIf("openat", new Condition(2, Libc.O_PATH, Libc.O_PATH));
    // Birdie makes each file that a build leaves executable.
    add(Libseccomp.failWith(0), "chmod fchmod fchmodat");
  }

  private void allowQuestions() {
    allow("getpid getppid gettid getuid geteuid getgid getegid getgroups uname sysinfo getrandom");
    allow("clock_gettime clock_getres gettimeofday time times getrusage getrlimit");
    allow("getcpu sched_getaffinity sched_getparam sched_getscheduler");
    // Of this process, and with no new limit given.
    allowIf("prlimit64", equal(0, 0), new Condition(2, -1L, 0));
  }

  /**
   * Landlock does not cover these, so they must not run. They report success because {@code
   * Files.copy} and {@code Files.move} give up when they cannot carry a file's times over.
   */
  private void ignoreFileTimes() {
    add(Libseccomp.failWith(0), "utime utimes futimesat utimensat");
  }

  /** Refused anyway, but "not permitted" tells a golfer more than "not implemented". */
  private void explainCommonRefusals() {
    add(Libseccomp.failWith(EPERM), "socket socketpair execve fork vfork");
    add(Libseccomp.failWith(EPERM), "chmod fchmod fchmodat chown fchown lchown fchownat");
  }

  private void allow(String syscalls) {
    add(Libseccomp.ALLOW, syscalls);
  }

  private void add(long action, String syscalls) {
    for (String syscall : syscalls.split(" ")) {
      rules.add(new CallRule(syscall, action, List.of()));
    }
  }

  private void allowIf(String syscall, Condition... conditions) {
    rules.add(new CallRule(syscall, Libseccomp.ALLOW, List.of(conditions)));
  }

  private static Condition equal(int argument, long value) {
    return new Condition(argument, INT, value);
  }
}
