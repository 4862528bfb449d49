package dev.birdie.worker.guard;

import dev.birdie.worker.shim.Reach;
import java.lang.reflect.Member;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Type;

/**
 * What an entry may reach by reflection in the private lane: its own classes, and the members that
 * the warm lane lets it call with no rewriting.
 */
public final class ReflectiveReach implements Reach {
  private static final EntryClasses NO_CLASSES = new EntryClasses(Map.of());
  private static final Map<Member, Boolean> KNOWN = new ConcurrentHashMap<>();

  private final EntryLoader loader;

  public ReflectiveReach(EntryLoader loader) {
    this.loader = loader;
  }

  @Override
  public ClassLoader loader() {
    return loader;
  }

  @Override
  public boolean admits(Class<?> type) {
    return type.getClassLoader() == loader
        || Allowlist.WARM.types().contains(Type.getInternalName(type));
  }

  @Override
  public boolean admits(Member member) {
    return member.getDeclaringClass().getClassLoader() == loader
        || KNOWN.computeIfAbsent(member, ReflectiveReach::runsAsItIs);
  }

  private static boolean runsAsItIs(Member member) {
    Reference use = Reference.of(member);
    synchronized (NO_CLASSES) {
      return NO_CLASSES.isListed(use, Allowlist.WARM)
          && StandIns.callFor(use) == null
          && PathUse.of(use).isEmpty()
          && !StandIns.TYPES.containsKey(use.owner());
    }
  }
}
