package dev.birdie.worker.screen;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Iterables;
import dev.birdie.shape.ParameterType;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Layout;
import dev.birdie.worker.protocol.Prospects.Quest;
import dev.birdie.worker.protocol.Recording;
import dev.birdie.worker.protocol.Recording.Observation;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.screen.Screen.Contender;
import dev.birdie.worker.screen.Screen.Sight;
import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScreenTest {
  private static final Javac JAVAC = new Javac();
  private static final String[] OPERATORS = "+ - * / % & | ^ << >> >>>".split(" ");
  private static final String[] LEAVES =
      "n n c k d 1 7 -3 33 'a' 2L .5 n++ --c (k*=n) (c+=d)".split(" ");

  @Test
  void randomExpressionsGiveWhatTheirBytecodeGives() throws ReflectiveOperationException {
    Random random = new Random(1);
    List<String> texts =
        Stream.generate(
                () ->
                    "String f(int n){char c=98;long k=1L<<40;double d=2.5;return\"\"+"
                        + expression(random, 3)
                        + "+n+c+k;}")
            .limit(400)
            .toList();
    List<Unit> units =
        IntStream.range(0, texts.size())
            .mapToObj(
                i ->
                    Unit.plain(
                        "C" + i, "public class C" + i + "{public static " + texts.get(i) + "}"))
            .toList();
    List<Unit> valid =
        JAVAC.compile(units, Javac.FEATURE).stream()
            .filter(each -> each.errors().isEmpty())
            .map(Javac.Compiled::unit)
            .toList();

    assertThat(valid.size()).isGreaterThan(100);
    for (Javac.Compiled compiled : JAVAC.compile(valid, Javac.FEATURE)) {
      String text = texts.get(units.indexOf(compiled.unit()));
      assertWithMessage(text)
          .that(screen(text, 5).map(screen -> screen.answers().get("5")))
          .isEqualTo(run(compiled, 5));
    }
  }

  @Test
  void loopsRecursionStreamsAndTheLibraryAllRun() {
    assertThat(
            sift(
                "n->n*-~n/2",
                "n->{int t=0;do t+=n;while(n-->0);return t;}",
                "int f(int n){return n<1?0:n+f(n-1);}",
                "int t;int f(int n){for(int x:new int[n])t+=n--;return t;}",
                "n->java.util.stream.IntStream.rangeClosed(1,n).map(x->x).reduce(0,Math::addExact)",
                "n->new Long(\"\".format(\"%d\",n*n+n))/2",
                "n->{var b=new StringBuffer();for(;;){if(n<1)break;b.append(\"#\".repeat(n--));}return b.length();}"))
        .containsExactlyElementsIn(Collections.nCopies(6, Sight.ALIKE));
  }

  @Test
  void whatIsWrongEndlessOrWouldNotCompileIsDropped() {
    assertThat(
            sift(
                "n->n",
                "n->n%9",
                "n->n+",
                "n->{for(;;);}",
                "int f(int n){return f(n);}",
                "n->{for(var s=\"a\";;)s+=s;}",
                "n->\"a\".repeat(1<<30).length()*0+n",
                "n->new int[1<<30].length*0+n",
                "n->{int x=1L*n;return x;}",
                "n->java.util.stream.IntStream.of(n++).map(x->n).sum()-1"))
        .containsExactlyElementsIn(Collections.nCopies(9, Sight.UNLIKE));
  }

  @Test
  void nothingOutsideValuesAndCollectionsIsCalled() {
    assertThat(
            sift(
                "n->n",
                "n->{System.exit(0);return n;}",
                "n->{\"\".getClass();return n;}",
                "n->{new java.io.PrintStream(\"x\");return n;}",
                "n->Integer.getInteger(\"x\",n)",
                "n->{new Thread();return n;}"))
        .containsExactlyElementsIn(Collections.nCopies(5, Sight.UNKNOWN));
  }

  @Test
  void aTableHoldsWhatAnExpressionYieldedAndWhatElseWouldDo() {
    Recording table =
        screen("n->n*2+1>4?n:2", 1, 2, 3).orElseThrow().tables().stream()
            .filter(each -> each.sort() == Recording.Sort.TRUTH)
            .findFirst()
            .orElseThrow();

    assertThat(table.variables()).containsExactly("n");
    assertThat(table.rows())
        .containsExactly(
            new Observation(List.of(1L), List.of(0L)),
            new Observation(List.of(2L), List.of(1L, 0L)),
            new Observation(List.of(3L), List.of(1L)));
  }

  private static String expression(Random random, int depth) {
    if (depth == 0) {
      return LEAVES[random.nextInt(LEAVES.length)];
    }
    String left = expression(random, random.nextInt(depth));
    String right = expression(random, depth - 1);
    return switch (random.nextInt(6)) {
      case 0 ->
          "("
              + expression(random, 0)
              + (random.nextBoolean() ? "<" : "!=")
              + left
              + "?"
              + right
              + ":"
              + expression(random, 0)
              + ")";
      case 1 ->
          "("
              + List.of("(char)", "(int)", "(byte)", "(float)", "~", "-").get(random.nextInt(6))
              + " "
              + right
              + ")";
      default -> "(" + left + " " + OPERATORS[random.nextInt(OPERATORS.length)] + " " + right + ")";
    };
  }

  private static Optional<Object> run(Javac.Compiled compiled, int argument)
      throws ReflectiveOperationException {
    byte[] file = Iterables.getOnlyElement(compiled.classes().values());
    Class<?> type =
        new ClassLoader() {
          Class<?> define() {
            return defineClass(null, file, 0, file.length);
          }
        }.define();
    try {
      return Optional.of(type.getMethod("f", int.class).invoke(null, argument));
    } catch (InvocationTargetException divisionByZero) {
      return Optional.empty();
    }
  }

  private static List<Sight> sift(String entry, String... others) {
    return screen(entry, IntStream.range(0, 20).toArray())
        .orElseThrow()
        .sift(Stream.of(others).map(text -> new Contender(text, Optional.empty())).toList());
  }

  private static Optional<Screen> screen(String text, int... numbers) {
    List<String> inputs = IntStream.of(numbers).mapToObj(Integer::toString).toList();
    Signature signature =
        new Signature(
            List.of(new ParameterType("int", ParameterType.Decoding.SCALAR)),
            Signature.Split.WHOLE);
    EntryPoint point = new EntryPoint(Form.LAMBDA, "", "", List.of("int"), true, "");
    return Screen.of(
        JAVAC,
        new Request.Explore(
            text,
            new Target(Form.LAMBDA, 17),
            new Call(point, signature, Call.RETURNED, Layout.WORDS),
            inputs.stream().map(input -> Feed.ofArguments(List.of(input))).toList(),
            inputs,
            Quest.STEPS,
            0,
            0));
  }
}
