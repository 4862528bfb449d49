package dev.birdie.worker.screen;

import java.lang.reflect.Proxy;
import java.util.function.Function;

/** The value of a lambda or a method reference. */
record Closure(Function<Object[], Object> body) {
  /** This, for the library to call. */
  Object as(Class<?> functional) {
    return Proxy.newProxyInstance(
        Closure.class.getClassLoader(),
        new Class<?>[] {functional},
        (proxy, method, arguments) -> {
          if (method.isDefault() || method.getDeclaringClass() == Object.class) {
            throw Halt.UNKNOWN;
          }
          Object result = body.apply(arguments == null ? new Object[0] : arguments);
          Class<?> type = method.getReturnType();
          return type == void.class ? result : BoxedMath.assign(result, type, false);
        });
  }
}
