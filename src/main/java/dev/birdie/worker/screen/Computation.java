package dev.birdie.worker.screen;

/**
 * An expression that is ready to run. Values are boxed, and never null.
 *
 * @param type its static type; {@code Object} where generics would be needed to tell
 */
record Computation(Class<?> type, boolean isConstant, Evaluation code) {
  /** An expression or a statement, run on the local variables of one call. */
  interface Evaluation {
    Object on(Object[] frame);
  }

  Computation(Class<?> type, Evaluation code) {
    this(type, false, code);
  }

  static Computation constant(Object value) {
    return new Computation(BoxedMath.unboxed(value.getClass()), true, frame -> value);
  }

  Object on(Object[] frame) {
    return code.on(frame);
  }

  boolean holds(Object[] frame) {
    return (Boolean) code.on(frame);
  }

  /** Its value, converted as by an assignment to a variable of this type. */
  Evaluation as(Class<?> target) {
    return target == type || target == Object.class
        ? code
        : frame -> BoxedMath.assign(code.on(frame), target, isConstant);
  }
}
