package dev.birdie.worker.guard;

import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** Tells whether code can see what differs from run to run, erring towards yes. */
final class Chance {
  private static final Set<String> CHANCY_NAMES =
      Set.of(
          ("random randomUUID nanoTime currentTimeMillis now dateNow identityHashCode toIdentityString"
                  + " isProbablePrime nextProbablePrime freeMemory totalMemory lastModified getLastModifiedTime"
                  + " createTempFile createTempDirectory parallel parallelStream toUnmodifiableSet toUnmodifiableMap")
              .split(" "));
  private static final List<String> CHANCY_OWNERS =
      List.of(
          "SecureRandom",
          "ThreadLocalRandom",
          "Clock",
          "InstantSource",
          "Identity",
          "Weak",
          "/management/");
  private static final List<String> HASHED_BY_VALUE =
      List.of(
          "String",
          "Integer",
          "Long",
          "Short",
          "Byte",
          "Character",
          "Boolean",
          "Double",
          "Float",
          "BigInteger",
          "BigDecimal",
          "BitSet");
  private static final List<String> HASH_TABLES =
      List.of(
          "/HashMap.",
          "/HashSet.",
          "Hashtable.",
          "ConcurrentHashMap.",
          ".toSet",
          ".toMap",
          ".groupingBy");

  private boolean isDirect;
  private boolean hasHashTable;
  private boolean hasIdentityKeys;

  /** Notes a use of a member, under the JDK type that declares it. */
  void note(Reference member) {
    String name = member.owner() + '.' + member.name();
    Class<?> owner = JdkType.find(member.owner());
    isDirect |= isChancy(member) || Effects.areUnknowable(member);
    hasHashTable |= HASH_TABLES.stream().anyMatch(name::contains);
    hasIdentityKeys |= owner != null && Enum.class.isAssignableFrom(owner);
  }

  /** An identity hash can also come by way of an object's text, which only repeats reveal. */
  boolean isSeen() {
    return isDirect || (hasHashTable && hasIdentityKeys);
  }

  private static boolean isChancy(Reference member) {
    String owner = member.owner();
    String type = owner.substring(owner.lastIndexOf('/') + 1);
    boolean isStatic = member.opcode() == Opcodes.INVOKESTATIC;
    return CHANCY_NAMES.contains(member.name())
        || CHANCY_OWNERS.stream().anyMatch(owner::contains)
        || switch (member.name()) {
          case "hash", "hashCode", "deepHashCode" ->
              isStatic ? member.descriptor().contains("Object") : !HASHED_BY_VALUE.contains(type);
          // Each JVM gives these an order of its own.
          case "of", "ofEntries", "copyOf" ->
              type.equals("Set") || type.equals("Map") || type.contains("Random");
          // With a seed or a date of the entry's own, they give the same on every run.
          case "<init>" ->
              (type.endsWith("Random") || type.equals("Date") || type.endsWith("Calendar"))
                  && !member.descriptor().startsWith("(J")
                  && !member.descriptor().startsWith("(I")
                  && !member.descriptor().startsWith("(Ljava/lang/String");
          case "shuffle" -> !member.descriptor().contains("Random");
          default -> isStatic && (type.contains("Random") || type.equals("Calendar"));
        };
  }
}
