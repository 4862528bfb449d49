package dev.birdie.sandbox;

import static com.google.common.truth.Truth.assertThat;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The filter skips a name that it cannot resolve, so a slip would show on one architecture only.
 */
class SyscallFilterTest {
  private static final int X86_64 = 0xc000_003e;
  private static final int AARCH64 = 0xc000_00b7;

  @Test
  void everyNameIsASystemCallOnX86() {
    assertThat(missingOn(X86_64)).isEmpty();
  }

  @Test
  void armLacksOnlyCallsWhoseNewerFormsHaveRules() {
    assertThat(String.join(" ", missingOn(AARCH64)))
        .isEqualTo(
            "access chmod chown creat dup2 epoll_create epoll_wait fork futimesat getdents lchown"
                + " link lstat mkdir open pause pipe poll readlink rename rmdir select stat symlink"
                + " time unlink utime utimes vfork");
  }

  private static List<String> missingOn(int architecture) {
    Children.confined();
    Function resolve =
        NativeLibrary.getInstance("libseccomp.so.2")
            .getFunction("seccomp_syscall_resolve_name_arch");
    return SyscallFilter.rulesFor(1).stream()
        .map(Libseccomp.CallRule::syscall)
        .filter(name -> resolve.invokeInt(new Object[] {architecture, name}) < 0)
        .distinct()
        .sorted()
        .toList();
  }
}
