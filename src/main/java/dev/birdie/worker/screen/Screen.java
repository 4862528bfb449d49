package dev.birdie.worker.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Javac.Parsed;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Layout;
import dev.birdie.worker.protocol.Recording;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.screen.Script.Eavesdropper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/**
 * Tells whether other texts do what an entry does on some inputs, a hundred times sooner than javac
 * and a run would. It only chooses what is worth judging, so a mistake costs time or a byte.
 */
public final class Screen {
  private static final long MOST_STEPS = 30_000;
  private static final long MOST_STEPS_IN_ALL = 150_000;
  private static final long LEAST_STEPS = 400;
  private static final int SLOWDOWN = 12;
  private static final int LEAST_STEPS_AN_INPUT = 20;
  private static final CharMatcher LAYOUT = CharMatcher.anyOf(" \n[],\"");

  /** What came of a text. */
  public enum Sight {
    ALIKE,
    UNLIKE,
    UNKNOWN
  }

  /** A text, and its parameter types if it may have another convention than the entry. */
  public record Contender(String text, Optional<List<String>> reform) {}

  /** An input by its index, the entry's answer, and the steps that another text may take. */
  record Benchmark(int input, String answer, long steps) {}

  private final Javac javac;
  private final Request.Explore request;
  private final Machine machine = new Machine();
  private final Parsed own;
  private final Map<Integer, Object[]> plainArguments = new HashMap<>();

  /** An input that fails one text is likely to fail the next, so it moves to the front. */
  private final List<Benchmark> benchmarks = new ArrayList<>();

  private Screen(Javac javac, Request.Explore request) {
    this.javac = javac;
    this.request = request;
    own = parse(List.of(request.text())).get(0);
  }

  /** Empty if the interpreter cannot run the entry. */
  public static Optional<Screen> of(Javac javac, Request.Explore request) {
    Screen screen = new Screen(javac, request);
    return screen.learn() ? Optional.of(screen) : Optional.empty();
  }

  public List<Sight> sift(List<Contender> contenders) {
    List<Parsed> texts = parse(Lists.transform(contenders, Contender::text));
    List<Sight> sights = new ArrayList<>();
    for (Contender each : contenders) {
      Parsed parsed = texts.get(sights.size());
      try {
        boolean alike =
            parsed.errors().isEmpty()
                && (each.reform.isPresent()
                    ? isRoughlyAlike(parsed, each.reform.get())
                    : isAlike(script(parsed, Eavesdropper.NONE), benchmarks));
        sights.add(alike ? Sight.ALIKE : Sight.UNLIKE);
      } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
        sights.add(e == Halt.UNKNOWN ? Sight.UNKNOWN : Sight.UNLIKE);
      }
    }
    return sights;
  }

  /** The values of the entry's whole-number and boolean expressions. */
  public List<Recording> tables() {
    return new Recorder(this, own, request.text()).tables(List.copyOf(benchmarks));
  }

  /** The entry's answer to each input that it was run on. */
  public Map<String, String> answers() {
    Map<String, String> answers = new LinkedHashMap<>();
    benchmarks.forEach(each -> answers.put(request.inputs().get(each.input), each.answer));
    return answers;
  }

  Script script(Parsed parsed, Eavesdropper watcher) {
    return new Script(parsed, typesOf(arguments(0)), machine, watcher);
  }

  boolean isAlike(Script script, List<Benchmark> tests) {
    for (int i = 0; i < tests.size(); i++) {
      Benchmark test = tests.get(i);
      boolean alike = false;
      try {
        alike = answer(script, test.input, test.steps).equals(test.answer);
      } finally {
        if (!alike && tests == benchmarks) {
          benchmarks.add(0, benchmarks.remove(i));
        }
      }
      if (!alike) {
        return false;
      }
    }
    return true;
  }

  /** An input on which the entry is slow, or ends in an exception, is left out. */
  private boolean learn() {
    Script script;
    try {
      script = script(own, Eavesdropper.NONE);
    } catch (RuntimeException e) {
      return false;
    }
    long spent = 0;
    long budget = Math.max(MOST_STEPS_IN_ALL, (long) LEAST_STEPS_AN_INPUT * request.feeds().size());
    for (int input = 0; input < request.feeds().size() && spent < budget; input++) {
      try {
        String answer = answer(script, input, MOST_STEPS);
        benchmarks.add(
            new Benchmark(input, answer, LEAST_STEPS + SLOWDOWN * (MOST_STEPS - machine.fuel())));
        spent += MOST_STEPS - machine.fuel();
      } catch (RuntimeException | StackOverflowError e) {
        spent += MOST_STEPS / LEAST_STEPS_AN_INPUT;
      }
    }
    return !benchmarks.isEmpty()
        && benchmarks.size() >= Math.min(request.feeds().size(), LEAST_STEPS_AN_INPUT);
  }

  private String answer(Script script, int input, long steps) {
    Call call = request.call();
    Object[] arguments = arguments(input);
    machine.start(request.feeds().get(input).stdin(), steps);
    Object result = script.run(arguments);
    String answer =
        call.answerAt() == Call.PRINTED
            ? machine.printed()
            : written(
                call.answerAt() == Call.RETURNED ? result : arguments[call.answerAt()],
                call.layout());
    // The usual comparison overlooks these.
    return (answer.contains(" \n") ? answer.replaceAll(" +\n", "\n") : answer).stripTrailing();
  }

  /** Whether the answer is anywhere that a convention could read it, in whatever layout. */
  private boolean isRoughlyAlike(Parsed parsed, List<String> types) {
    Signature signature =
        Stream.concat(Stream.of(request.call().signature()), request.target().signatures().stream())
            .filter(each -> each.javaNames().equals(types))
            .findFirst()
            .orElseThrow(() -> Halt.UNKNOWN);
    Script script = new Script(parsed, typesOf(decode(signature, 0)), machine, Eavesdropper.NONE);
    for (Benchmark test : benchmarks) {
      Object[] arguments = decode(signature, test.input);
      machine.start(request.feeds().get(test.input).stdin(), test.steps * SLOWDOWN);
      Object result = script.run(arguments);
      List<Object> places = new ArrayList<>(List.of(machine.printed()));
      if (result instanceof BaseStream<?, ?> stream) {
        places.add(Lists.newArrayList(stream.iterator()));
      } else {
        places.add(result);
      }
      for (int i = 0; i < arguments.length; i++) {
        if (signature.types().get(i).isMutable()) {
          places.add(arguments[i]);
        }
      }
      String wanted = gist(test.answer);
      if (places.stream()
          .flatMap(value -> Stream.of(written(value, Layout.WORDS), written(value, Layout.NUMBERS)))
          .noneMatch(answer -> gist(answer).equals(wanted))) {
        return false;
      }
    }
    return true;
  }

  private static String gist(String answer) {
    return LAYOUT.removeFrom(answer).replace("true", "1").replace("false", "0");
  }

  private static String written(Object value, Layout layout) {
    return value instanceof Integer ? value.toString() : new String(layout.write(value), UTF_8);
  }

  private Object[] arguments(int input) {
    if (request.call().entryPoint().form() == Form.PROGRAM) {
      return new Object[] {request.feeds().get(input).arguments().toArray(String[]::new)};
    }
    Object[] known = plainArguments.get(input);
    if (known == null) {
      known = decode(request.call().signature(), input);
      if (!Stream.of(known).allMatch(Screen::isPlain)) {
        return known;
      }
      plainArguments.put(input, known);
    }
    Object[] fresh = known.clone();
    for (int i = 0; i < fresh.length; i++) {
      fresh[i] = fresh[i].getClass().isArray() ? Library.copy(fresh[i]) : fresh[i];
    }
    return fresh;
  }

  /** Whether a copy is as good as decoding it anew, which takes longer than most runs. */
  private static boolean isPlain(Object value) {
    return value instanceof Number
        || value instanceof String
        || value instanceof String[]
        || (value.getClass().isArray() && !(value instanceof Object[]));
  }

  private Object[] decode(Signature signature, int input) {
    List<String> given = request.feeds().get(input).arguments();
    boolean isOwn = signature == request.call().signature() && !given.isEmpty();
    return Stream.of(signature.arguments(isOwn ? given.get(0) : request.inputs().get(input)))
        .map(value -> value == null ? Flow.DONE : value)
        .toArray();
  }

  private static List<Class<?>> typesOf(Object[] arguments) {
    return Stream.of(arguments).<Class<?>>map(Library::typeOf).toList();
  }

  private List<Parsed> parse(List<String> texts) {
    return javac.parse(texts.stream().map(Script::unitOf).toList(), Javac.FEATURE);
  }
}
