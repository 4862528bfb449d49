package dev.birdie.worker.shim;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Stand-ins and checks for the private lane. Where a call could leave something for the next run,
 * or see what the last one left, this run is given up, to be done in a new JVM.
 */
public final class PrivateCalls {
  /** A loop uses one member again and again, and this JVM has only one entry. */
  private static @Nullable Member lastAdmitted;

  private PrivateCalls() {}

  public static Thread currentThread() {
    return ifEntrys(Thread.currentThread());
  }

  static Thread ifEntrys(Thread thread) {
    return onlyIf(thread instanceof EntryThread, thread);
  }

  public static void setDefaultUncaughtExceptionHandler(
      Thread.@Nullable UncaughtExceptionHandler handler) {
    World.running().setDefaultHandler(handler);
  }

  /** For a thread that its starter only waits for. */
  public static void startInTurn(Thread thread) {
    ((EntryThread) thread).startInTurn();
  }

  /** Templates set one of these against a judge's decimal comma. The JDK could remember another. */
  public static void setDefault(Locale locale) {
    Locale.setDefault(
        onlyIf(List.of(Locale.US, Locale.ENGLISH, Locale.ROOT).contains(locale), locale));
  }

  public static Properties getProperties() {
    return World.running().properties().toChange();
  }

  public static @Nullable String setProperty(String key, String value) {
    return (String) getProperties().setProperty(RunProperties.checked(key), value);
  }

  public static @Nullable String clearProperty(String key) {
    return (String) getProperties().remove(RunProperties.checked(key));
  }

  public static Class<?> forName(String name) throws ClassNotFoundException {
    Reach reach = World.running().reach();
    Class<?> type = Class.forName(name, false, reach.loader());
    return Class.forName(onlyIf(reach.admits(type), name), true, reach.loader());
  }

  public static Method admit(Method method) {
    return admitted(method);
  }

  public static Field admit(Field field) {
    return admitted(field);
  }

  public static Constructor<?> admit(Constructor<?> constructor) {
    return admitted(constructor);
  }

  /** For {@code Class.newInstance}. */
  public static Class<?> admit(Class<?> type) {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == 0) {
        admitted(constructor);
      }
    }
    return type;
  }

  private static <M extends Member> M admitted(M member) {
    if (member != lastAdmitted) {
      lastAdmitted = onlyIf(World.running().reach().admits(member), member);
    }
    return member;
  }

  private static <T> T onlyIf(boolean isSafe, T value) {
    if (!isSafe) {
      throw World.running().giveUp();
    }
    return value;
  }
}
