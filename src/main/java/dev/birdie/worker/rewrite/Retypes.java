package dev.birdie.worker.rewrite;

import dev.birdie.shape.Signature;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/** Takes a parameter as the type that the function converts it to anyway. */
final class Retypes implements Rewrite {
  private static final String CODES = "(char|int|byte)\\[]";
  private static final String ARGUMENT = "((?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)";
  private static final String STREAM = "(Int|Long)Stream";

  /** With a type that matches {@code type}, what matches {@code use} is shorter; @ is the name. */
  private record Conversion(String type, String use, String shorter) {}

  private static final List<Conversion> CONVERSIONS =
      List.of(
          new Conversion(CODES, "@\\.(toCharArray|getBytes)\\(\\)", "@"),
          new Conversion(".*]", "@\\.(length|size)\\(\\)", "@.length"),
          new Conversion(".*]", "@\\.(?:charAt|get)\\(" + ARGUMENT + "\\)", "@[$1]"),
          new Conversion("String\\[]|List<String>", "@\\.split\\(\"[^\"]*\"\\)", "@"),
          new Conversion("Stream<String>", "@\\.lines\\(\\)", "@"),
          new Conversion(STREAM, "@\\.(chars|codePoints)\\(\\)", "@"),
          new Conversion(STREAM, "@\\.stream\\(\\)(\\.mapTo\\w+\\(" + ARGUMENT + "\\))?", "@"),
          new Conversion("Stream<.*", "@\\.stream\\(\\)", "@"),
          new Conversion(".*Stream.*", "[\\w.]*(Arrays\\.stream|Stream\\.of)\\(@\\)", "@"),
          new Conversion(STREAM, "@\\.length(\\(\\))?", "@.count()"),
          new Conversion("List<.*", "[\\w.]*Arrays\\.sort\\(@\\)", "@.sort(null)"),
          new Conversion("List<.*", "[\\w.]*Arrays\\.asList\\(@\\)", "@"),
          new Conversion("StringBuffer", "new StringBu\\w+\\(@\\)", "@"),
          new Conversion("StringBuffer", "@\\.equals\\(", "(@+\"\").equals("),
          new Conversion("BigInteger", "[\\w.]*BigInteger(\\.valueOf)?\\(@\\)", "@"),
          new Conversion("String", "\\(\"\"\\+@\\)|\\(@\\+\"\"\\)", "(@)"),
          new Conversion("String", "\\w+\\.(valueOf|toString)\\(@\\)|new String\\(@\\)", "@"),
          new Conversion("int|long", "(new \\w+|\\w+\\.(parse\\w+|decode))\\(@\\)", "@"),
          new Conversion("long", "(\\(long\\)|1L\\*)@|@(\\+0L|\\*1L)", "@"),
          new Conversion("double", "(\\(double\\)|1\\.\\*)@|@(\\+0\\.|\\*1\\.)", "@"));

  @Override
  public void visit(Node node, Offers offers) {
    Routine routine = Routine.at(node).orElse(null);
    if (routine == null || routine.types().size() != routine.parameters().size()) {
      return;
    }
    for (Signature signature : offers.target().signatures()) {
      List<String> types = signature.javaNames();
      if (types.size() == routine.types().size() && !types.equals(routine.types())) {
        retype(routine, types, offers);
      }
    }
  }

  private static void retype(Routine routine, List<String> types, Offers offers) {
    List<Edit> edits = new ArrayList<>();
    String body = routine.body().text();
    for (int i = 0; i < types.size(); i++) {
      Variable parameter = routine.parameters().get(i);
      if (!types.get(i).equals(routine.types().get(i))) {
        String converted = convert(body, parameter.name().text(), Routine.bareName(types.get(i)));
        boolean isShorter = Routine.simple(types.get(i)).length() < parameter.prefix().length();
        if (converted.equals(body) && !isShorter) {
          return;
        }
        body = converted;
        edits.add(declare(parameter, types.get(i)));
      }
    }
    edits.add(routine.body().becomes(body));
    offers.reform(types, edits);
  }

  /** Gives a parameter another type, if it is written with one. */
  static Edit declare(Variable parameter, String type) {
    String name = parameter.name().text();
    return parameter
        .node()
        .becomes(parameter.prefix().isEmpty() ? name : Routine.simple(type) + " " + name);
  }

  private static String convert(String body, String name, String type) {
    String text = body;
    for (Conversion each : CONVERSIONS) {
      if (type.matches(each.type)) {
        text =
            text.replaceAll(
                each.use.replace("@", "\\b\\Q" + name + "\\E\\b"),
                each.shorter.replace("@", Matcher.quoteReplacement(name)));
      }
    }
    return text;
  }
}
