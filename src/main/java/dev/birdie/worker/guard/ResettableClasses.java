package dev.birdie.worker.guard;

import dev.birdie.worker.protocol.StaticState;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/** An entry's classes, loaded once, whose static state starts anew for each run. */
public final class ResettableClasses {
  private final EntryLoader loader;
  private final List<Field> fields = new ArrayList<>();
  private final List<@Nullable Object> defaults = new ArrayList<>();
  private @Nullable Method initializer;

  private ResettableClasses(List<ClassNode> nodes, String first) {
    Map<String, byte[]> classFiles = new HashMap<>();
    for (ClassNode node : nodes) {
      ClassWriter writer = new ClassWriter(0);
      node.accept(writer);
      classFiles.put(node.name.replace('/', '.'), writer.toByteArray());
    }
    loader = new EntryLoader(classFiles);
    for (ClassNode node : nodes) {
      if (Resettability.isReset(node)) {
        noteFields(loader.uninitialised(node.name.replace('/', '.')));
      }
    }
    for (Method method : loader.uninitialised(first).getDeclaredMethods()) {
      if (method.getName().equals(ResetRewriter.ENSURE)) {
        method.setAccessible(true);
        initializer = method;
      }
    }
  }

  /**
   * Takes {@link StaticState#RESETTABLE} classes, and the name of the one that a run starts in. The
   * checks before the others' uses take no lock, so with threads no other may have an initializer.
   */
  public static Optional<ResettableClasses> of(
      Map<String, byte[]> classes, String first, boolean mayHaveThreads) {
    ResetRewriter rewriter = new ResetRewriter(new EntryClasses(classes), first.replace('.', '/'));
    try {
      return mayHaveThreads && rewriter.checksAnyUse()
          ? Optional.empty()
          : Optional.of(new ResettableClasses(rewriter.rewrite(), first));
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      return Optional.empty();
    }
  }

  public EntryLoader loader() {
    return loader;
  }

  /** Runs the first class's initializer; a failure ends the run. */
  public void initialise() throws ReflectiveOperationException {
    if (initializer != null) {
      initializer.invoke(null);
    }
  }

  /** Comes after each run, so that nothing of it is held meanwhile. */
  public void clear() {
    try {
      for (int i = 0; i < fields.size(); i++) {
        fields.get(i).set(null, defaults.get(i));
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private void noteFields(Class<?> type) {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
        field.setAccessible(true);
        fields.add(field);
        defaults.add(Array.get(Array.newInstance(field.getType(), 1), 0));
      }
    }
  }
}
