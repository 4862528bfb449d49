package dev.birdie.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls an entry in one class loader; the same in both lanes. */
final class Invoker {
  private static final byte[] SEPARATOR = Call.SEPARATOR.getBytes(UTF_8);

  private final Class<?> type;
  private final Call call;
  private final @Nullable Method main;
  private final @Nullable EntryFunction function;

  Invoker(ClassLoader loader, Call call) {
    EntryPoint point = call.entryPoint();
    this.call = call;
    try {
      type = Class.forName(point.className(), false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
    function = point.form() == Form.PROGRAM ? null : new EntryFunction(type, point.member());
    main = point.member().equals("main") ? EntryPoints.mainOf(type).orElse(null) : null;
    if (main != null) {
      main.setAccessible(true);
    }
  }

  /** Runs the entry and throws what it throws; a function's values go to {@code stdout}. */
  void invoke(List<String> arguments, Supplier<PrintStream> stdout) throws Throwable {
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
      if (function != null) {
        callFunction(function, arguments, stdout.get());
      } else if (main != null) {
        Object[] parameters = {arguments.toArray(new String[0])};
        main.invoke(
            Modifier.isStatic(main.getModifiers()) ? null : construct(type),
            Arrays.copyOf(parameters, main.getParameterCount()));
      }
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private void callFunction(EntryFunction target, List<String> inputs, PrintStream stdout)
      throws ReflectiveOperationException {
    Object receiver = target.newReceiver();
    for (String input : inputs) {
      @Nullable Object[] arguments = call.signature().arguments(input);
      Object returned = target.call(receiver, arguments);
      byte[] value = {};
      if (call.answerAt() != Call.PRINTED) {
        Object answer = call.answerAt() == Call.RETURNED ? returned : arguments[call.answerAt()];
        value = ValueWriter.write(answer, call.layout()).getBytes(UTF_8);
      }
      stdout.writeBytes(SEPARATOR);
      stdout.writeBytes(value);
      stdout.writeBytes(SEPARATOR);
      stdout.flush();
    }
  }

  static Object construct(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  /** Cuts a stack trace where the entry's frames end and the harness's begin. */
  static Throwable withoutHarnessFrames(Throwable thrown) {
    StackTraceElement[] frames = thrown.getStackTrace();
    int end = frames.length;
    while (end > 0 && isHarness(frames[end - 1])) {
      end--;
    }
    thrown.setStackTrace(Arrays.copyOf(frames, end));
    return thrown;
  }

  private static boolean isHarness(StackTraceElement frame) {
    return frame.getModuleName() != null
        || frame.getClassName().startsWith(Invoker.class.getPackageName());
  }
}
