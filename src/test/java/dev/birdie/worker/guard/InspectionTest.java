package dev.birdie.worker.guard;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.worker.protocol.Inspection;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class InspectionTest {
  @ParameterizedTest
  @CsvFileSource(resources = "denied.txt", delimiterString = " <= ", quoteCharacter = '`')
  void namesWhatKeepsAnEntryOutOfTheWarmLane(String member, String snippet) {
    assertThat(Snippet.of(snippet).inspection().forbidden()).hasValue(member);
  }

  @ParameterizedTest
  @EnabledForJreRange(minVersion = 25)
  @CsvSource(
      delimiterString = " <= ",
      textBlock =
          """
          java.math.BigInteger.parallelMultiply <= BigInteger.ONE.parallelMultiply(null);
          java.util.stream.Gatherers.mapConcurrent <= Gatherers.mapConcurrent(2, x -> x);
          java.lang.Thread.startVirtualThread <= Thread.startVirtualThread(null);
          java.lang.ScopedValue.newInstance <= ScopedValue.newInstance();
          """)
  void deniesTheThreadsOfNewerJdks(String member, String snippet) {
    assertThat(Snippet.of(snippet).inspection().forbidden()).hasValue(member);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " <= ",
      textBlock =
          """
          none <= out.println(K); --- static final int K = 1; static final String S = "s";
          static <= --- static int n;
          static <= --- static final int[] N = {};
          static <= --- static { out.println(); }
          static <= --- enum E { A }
          instance <= --- int n;
          instance <= --- static class P extends java.awt.Point {}
          none <= int n = args.length; new Object() { int f() { return n; } }.f();
          stdin <= new Scanner(in);
          stdin <= new FileInputStream(FileDescriptor.in);
          none <= new PrintWriter(new FileOutputStream(FileDescriptor.out)); new Scanner("x");
          files <= new Scanner(new File("x"));
          files <= Function<Path, Object> f = Files::exists;
          files <= Main.class.getResource("x");
          stdin files <= new FileReader("/dev/stdin");
          stdin files <= System.class.getField("in").get(null);
          stdin <= new Thread(); in.read();
          none <= java.lang.reflect.Array.getLength(args);
          """)
  void findsStateAndSourcesOfInput(String expected, String snippet) {
    Inspection found = Snippet.of(snippet).inspection();
    assertThat(found.hasStaticState()).isEqualTo(expected.contains("static"));
    assertThat(found)
        .isEqualTo(
            new Inspection(
                found.lane(),
                found.forbidden(),
                found.staticState(),
                expected.contains("instance"),
                expected.contains("stdin"),
                expected.contains("files"),
                found.readsParameters(),
                found.readsArguments(),
                found.usesChance(),
                found.constants()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " <= ",
      textBlock =
          """
          none <= out.println(1);
          parameters <= out.println(args.length);
          parameters <= Function<String, Integer> f = String::length;
          chance <= out.println(Math.random());
          chance <= out.println(java.time.LocalDate.now());
          chance <= out.println(Set.of(1, 2));
          chance <= out.println(new Random().nextInt());
          chance <= out.println(new Date());
          chance <= out.println(java.math.BigInteger.TEN.isProbablePrime(1));
          chance <= out.println(new HashSet<>(List.of(java.time.Month.values())));
          chance <= out.println(new Object().hashCode());
          none <= out.println(new Random(1).nextInt() + "a".hashCode() + "" + List.of(1));
          none <= out.println(java.time.Year.isLeap(4) + "" + new HashSet<>(List.of(1)));
          parameters chance <= Supplier<Long> f = System::nanoTime;
          """)
  void findsUsesOfParametersAndOfChance(String expected, String snippet) {
    Inspection found = Snippet.of(snippet).inspection();
    assertThat(found.readsParameters()).isEqualTo(expected.contains("parameters"));
    assertThat(found.usesChance()).isEqualTo(expected.contains("chance"));
  }

  @Test
  void deniesAClassThatWouldShadowAShim() {
    Snippet program = Snippet.ofSource("package dev.birdie.worker.shim; class Unwinding {}");
    assertThat(program.inspection().forbidden().orElseThrow()).contains("reserved class name");
  }

  @Test
  void deniesAShimNamedDirectly() {
    Handle exit =
        new Handle(Opcodes.H_INVOKESTATIC, StandIns.SHIM + "SystemCalls", "exit", "(I)V", false);
    assertThat(loading(exit).forbidden()).hasValue("dev.birdie.worker.shim.SystemCalls.exit");
  }

  @Test
  void deniesAHandleThatTheRewriterWouldNotSee() {
    Handle exit = new Handle(Opcodes.H_INVOKESTATIC, "java/lang/System", "exit", "(I)V", false);
    Handle invoke =
        new Handle(
            Opcodes.H_INVOKESTATIC, "java/lang/invoke/ConstantBootstraps", "invoke", "()V", false);
    assertThat(loading(exit).forbidden()).hasValue("java.lang.System.exit");
    assertThat(loading(new ConstantDynamic("x", "I", invoke, exit)).forbidden())
        .hasValue("java.lang.System.exit");
    assertThat(loading(new ConstantDynamic("x", "I", exit)).forbidden())
        .hasValue("java.lang.System.exit");
  }

  @Test
  void deniesAnOverloadThatThisJdkDoesNotDeclare() {
    Handle future = new Handle(Opcodes.H_INVOKESTATIC, "java/lang/Math", "abs", "(C)C", false);
    assertThat(loading(future).forbidden()).hasValue("java.lang.Math.abs");
  }

  @Test
  void sendsAMethodThatWouldOutgrowTheJvmToTheFreshLane() {
    Snippet program = Snippet.of("try { args.clone(); } catch (Error e) {}".repeat(3000));
    assertThat(program.inspection().forbidden()).hasValue("a method or class too large to rewrite");
  }

  @Test
  void sendsAClassFileOfAnUnknownVersionToTheFreshLaneUntouched() {
    Map<String, byte[]> classes = Snippet.of("new FileReader(\"x\");").classes();
    classes.get("Main")[7] = 120;
    assertThat(Inspector.inspect(classes).forbidden().orElseThrow()).contains("version");
    assertThat(Rewriter.forFreshLane(classes)).isEqualTo(classes);
  }

  private static Inspection loading(Object constant) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(Opcodes.V17, 0, "Main", null, "java/lang/Object", null);
    MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "f", "()V", null, null);
    method.visitLdcInsn(constant);
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(0, 0);
    return Inspector.inspect(Map.of("Main", writer.toByteArray()));
  }
}
