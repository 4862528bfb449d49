package dev.birdie.worker.guard;

import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Inspection;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.StaticState;
import dev.birdie.worker.shim.Redirect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Walks every way in which a class file can reach the JDK.
 *
 * <p>Code gets hold of a JDK object only through a listed member, so the override of a listed
 * method is allowed too: an upcast would reach it anyway. Casts, catches and descriptors may name
 * any type, since they run none of its code.
 */
public final class Inspector {
  private static final List<String> FIELDLESS =
      List.of("java/lang/Object", "java/lang/Record", "java/lang/Enum");

  private final EntryClasses classes;
  private final Chance chance = new Chance();
  private final Constants constants = new Constants();
  private Lane lane = Lane.WARM;
  private @Nullable String forbidden;
  private @Nullable String device;
  private boolean hasStaticState;
  private boolean defeatsAReset;
  private boolean hasInstanceState;
  private boolean readsStdin;
  private boolean opensFiles;
  private boolean readsParameters;
  private boolean readsArguments;
  private boolean setsLocale;
  private boolean formatsDates;
  private boolean setsErr;
  private boolean printsStackTrace;

  private Inspector(EntryClasses classes) {
    this.classes = classes;
  }

  /** Inspects class files, keyed by binary name. */
  public static Inspection inspect(Map<String, byte[]> classes) {
    Optional<String> obstacle = Rewriter.obstacle(classes);
    return obstacle.isPresent()
        ? new Inspection(
            Lane.FRESH,
            obstacle,
            StaticState.LASTING,
            true,
            true,
            true,
            true,
            true,
            true,
            List.of())
        : new Inspector(new EntryClasses(classes)).inspect();
  }

  private Inspection inspect() {
    for (ClassNode node : classes.all()) {
      inspectType(node);
      for (FieldNode field : node.fields) {
        inspectField(field);
      }
      for (MethodNode method : node.methods) {
        inspectMethod(method);
      }
      inspectInheritedImplementations(node);
    }
    if (opensFiles && device != null) {
      forbid("the file " + device);
    }
    // DateTimeFormatter's constants keep the locale of their first use.
    if (setsLocale && formatsDates) {
      forbid("java.time after java.util.Locale.setDefault");
    }
    if (setsErr && printsStackTrace) {
      forbid("java.lang.Throwable.printStackTrace after System.setErr");
    }
    return new Inspection(
        lane,
        Optional.ofNullable(forbidden),
        staticState(),
        hasInstanceState,
        readsStdin,
        opensFiles,
        readsParameters,
        readsArguments,
        chance.isSeen(),
        constants.list());
  }

  private StaticState staticState() {
    if (!hasStaticState) {
      return StaticState.NONE;
    }
    return !defeatsAReset && Resettability.holds(classes)
        ? StaticState.RESETTABLE
        : StaticState.LASTING;
  }

  private void inspectType(ClassNode node) {
    if (node.name.startsWith("java/") || node.name.startsWith(StandIns.SHIM)) {
      forbid("the reserved class name " + node.name.replace('/', '.'));
    }
    // The stand-ins for File's methods are static, so they would pass over an override.
    if (node.superName.equals("java/io/File")) {
      forbid("a subclass of java.io.File");
    }
    requireListed(Type.getObjectType(node.superName));
    hasInstanceState |= classes.get(node.superName) == null && !FIELDLESS.contains(node.superName);
    for (String implemented : node.interfaces) {
      requireListed(Type.getObjectType(implemented));
    }
  }

  private void inspectField(FieldNode field) {
    if ((field.access & Opcodes.ACC_STATIC) != 0) {
      hasStaticState |= (field.access & Opcodes.ACC_FINAL) == 0 || field.value == null;
    } else {
      hasInstanceState |= (field.access & Opcodes.ACC_SYNTHETIC) == 0;
    }
  }

  private void inspectMethod(MethodNode method) {
    hasStaticState |= method.name.equals("<clinit>");
    if ((method.access & Opcodes.ACC_NATIVE) != 0) {
      forbid("a native method");
      readsStdin = true;
      opensFiles = true;
    }
    if (method.desc.equals("()V")
        && (method.name.equals("finalize") || method.name.equals("printStackTrace"))) {
      forbid("a " + method.name + " method");
    }
    int firstParameter = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    // ASM counts a receiver whether or not there is one.
    int end = firstParameter + (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - 1;
    for (AbstractInsnNode instruction : method.instructions) {
      constants.note(instruction);
      Reference reference = Reference.of(instruction);
      if (reference != null) {
        // A method reference's receiver is made once, and lives as long as the function.
        hasInstanceState |= method.name.equals(EntryPoint.LAMBDA_FACTORY);
        inspectRewritable(reference);
      } else if (instruction instanceof VarInsnNode local) {
        boolean isParameter = local.var >= firstParameter && local.var < end;
        readsParameters |= isParameter;
        readsArguments |= isParameter && method.name.equals("main");
      } else if (instruction instanceof LdcInsnNode load) {
        inspectConstant(load.cst);
      } else if (instruction instanceof InvokeDynamicInsnNode site) {
        inspectCallSite(site);
      }
    }
  }

  /** Checks the JDK methods that a call through one of the entry's interfaces would reach. */
  private void inspectInheritedImplementations(ClassNode node) {
    for (String supertype : classes.supertypes(node.name)) {
      ClassNode implemented = classes.get(supertype);
      if (implemented == null || (implemented.access & Opcodes.ACC_INTERFACE) == 0) {
        continue;
      }
      for (MethodNode method : implemented.methods) {
        if ((method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0) {
          inspectAsItIs(new Reference(Opcodes.INVOKEVIRTUAL, node.name, method.name, method.desc));
        }
      }
    }
  }

  private void inspectCallSite(InvokeDynamicInsnNode site) {
    inspectBootstrap(site.bsm);
    Handle target = MethodReferences.target(site);
    if (target != null) {
      requireListed(Type.getReturnType(site.desc));
      // A method reference hands its parameters to code that is not the entry's.
      readsParameters |= classes.get(target.getOwner()) == null;
    }
    for (Object argument : site.bsmArgs) {
      if (target != null && argument == target) {
        inspectRewritable(Reference.of(target));
      } else {
        inspectConstant(argument);
      }
    }
  }

  private void inspectConstant(Object constant) {
    if (constant instanceof String text) {
      readsStdin |= Redirect.namesStdin(text);
      if (Redirect.isDevice(text)) {
        device = "under " + text.substring(0, text.indexOf('/', 1));
      }
    } else if (constant instanceof Type type) {
      requireListed(type);
    } else if (constant instanceof Handle handle) {
      if (!Allowlist.WARM.listsForLinking(Reference.of(handle))) {
        inspectAsItIs(Reference.of(handle));
      }
    } else if (constant instanceof ConstantDynamic dynamic) {
      inspectBootstrap(dynamic.getBootstrapMethod());
      for (int i = 0; i < dynamic.getBootstrapMethodArgumentCount(); i++) {
        inspectConstant(dynamic.getBootstrapMethodArgument(i));
      }
    }
  }

  private void inspectBootstrap(Handle bootstrap) {
    Reference method = Reference.of(bootstrap);
    if (!Allowlist.WARM.listsForLinking(method)) {
      forbid(method.readable());
    }
  }

  /** Checks a use that the rewriter will see. */
  private void inspectRewritable(Reference reference) {
    Reference declaration = classes.foreign(reference);
    if (declaration != null) {
      noteEffects(declaration);
      MethodInsnNode standIn = StandIns.callFor(declaration);
      if (standIn != null) {
        require(
            StandIns.needsPrivateLane(standIn) ? Lane.PRIVATE : Lane.WARM, declaration.readable());
      } else if (!classes.isListed(reference, Allowlist.WARM)) {
        require(
            classes.isListed(reference, Allowlist.PRIVATE) ? Lane.PRIVATE : Lane.FRESH,
            declaration.readable());
      }
    }
  }

  /** Checks a use that will run with no rewriting. */
  private void inspectAsItIs(Reference reference) {
    Reference declaration = classes.foreign(reference);
    if (declaration != null) {
      noteEffects(declaration);
      if (!classes.isListed(reference, Allowlist.WARM) || !PathUse.of(declaration).isEmpty()) {
        forbid(declaration.readable());
      }
    }
  }

  private void requireListed(Type type) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    if (element.getSort() == Type.OBJECT
        && classes.get(element.getInternalName()) == null
        && !Allowlist.WARM.types().contains(element.getInternalName())) {
      boolean isPrivate = Allowlist.PRIVATE.types().contains(element.getInternalName());
      require(isPrivate ? Lane.PRIVATE : Lane.FRESH, element.getClassName());
    }
  }

  private void noteEffects(Reference member) {
    String name = member.owner() + '.' + member.name();
    chance.note(member);
    defeatsAReset |= Resettability.isDefeatedBy(member);
    setsLocale |= name.equals("java/util/Locale.setDefault");
    formatsDates |= name.startsWith("java/time/");
    setsErr |= name.equals("java/lang/System.setErr");
    printsStackTrace |= name.equals("java/lang/Throwable.printStackTrace");
    boolean unknowable = Effects.areUnknowable(member);
    readsStdin |= unknowable || Effects.readsStdin(member);
    opensFiles |= unknowable || Effects.opensFiles(member);
  }

  private void forbid(String what) {
    require(Lane.FRESH, what);
  }

  private void require(Lane needed, String what) {
    if (needed.compareTo(lane) > 0) {
      lane = needed;
      forbidden = what;
    }
  }
}
