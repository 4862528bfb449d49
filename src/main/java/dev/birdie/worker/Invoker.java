package dev.birdie.worker;

import dev.birdie.source.Form;
import dev.birdie.worker.guard.EntryLoader;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls an entry in one class loader; the same in every lane. */
public final class Invoker {
  private final Class<?> type;
  private final Call call;
  private final @Nullable Method main;
  private final @Nullable EntryFunction function;
  private boolean initialised;

  public Invoker(EntryLoader loader, Call call) {
    EntryPoint point = call.entryPoint();
    this.call = call;
    type = loader.uninitialised(point.className());
    function = point.form() == Form.PROGRAM ? null : new EntryFunction(type, point.member());
    main = point.member().equals("main") ? EntryPoints.mainOf(type).orElse(null) : null;
    if (main != null) {
      main.setAccessible(true);
    }
  }

  /** Runs the entry and throws what it throws; each call of a function ends in {@code onReturn}. */
  void invoke(List<String> arguments, Consumer<byte[]> onReturn) throws Throwable {
    try {
      if (function == null) {
        callOnce(parameters(arguments));
        return;
      }
      initialise();
      Object receiver = function.newReceiver();
      for (String input : arguments.isEmpty() ? List.of("") : arguments) {
        @Nullable Object[] parameters = call.signature().arguments(input);
        onReturn.accept(valueOf(function.call(receiver, parameters), parameters));
      }
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** New parameters for one call, from a program's command line or a function's one input. */
  public @Nullable Object[] parameters(List<String> arguments) {
    if (function != null) {
      return call.signature().arguments(arguments.isEmpty() ? "" : arguments.get(0));
    }
    Object[] commandLine = {arguments.toArray(new String[0])};
    return Arrays.copyOf(commandLine, main == null ? 0 : main.getParameterCount());
  }

  /** The entry's own work: its initialisers, and one call on a new instance. */
  public @Nullable Object callOnce(@Nullable Object[] parameters)
      throws ReflectiveOperationException {
    initialise();
    if (function != null) {
      return function.call(function.newReceiver(), parameters);
    }
    return main == null
        ? null
        : main.invoke(Modifier.isStatic(main.getModifiers()) ? null : construct(type), parameters);
  }

  /** The answer that a call of a function left, as text; nothing if the answer is printed. */
  public byte[] valueOf(@Nullable Object returned, @Nullable Object[] parameters) {
    if (call.answerAt() == Call.PRINTED) {
      return new byte[0];
    }
    Object answer = call.answerAt() == Call.RETURNED ? returned : parameters[call.answerAt()];
    return call.layout().write(answer);
  }

  private void initialise() throws ClassNotFoundException {
    if (!initialised) {
      Class.forName(type.getName(), true, type.getClassLoader());
      initialised = true;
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
