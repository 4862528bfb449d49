package dev.birdie.report;

import dev.birdie.rank.Regression;
import dev.birdie.rank.Regression.Item;
import dev.birdie.rank.Regression.Status;
import dev.birdie.rank.Regression.Subject;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The results of {@code regress} as text, JSON and JUnit XML. */
public final class RegressReport {
  /** One mistake in a validator can reject every input. */
  private static final int INPUTS_SHOWN = 10;

  private RegressReport() {}

  public static String text(Regression regression, Style style) {
    boolean failed = regression.count(Status.FAILED) > 0;
    StringBuilder out = new StringBuilder(failed ? style.bad("FAILED") : style.good("ok    "));
    out.append("  ").append(Visible.line(regression.puzzle())).append(": ");
    out.append(count(regression, Subject.PUZZLE) > 0 ? "not checked" : checked(regression))
        .append('\n');
    int inputs = 0;
    for (Item item : regression.items()) {
      inputs += item.subject() == Subject.CASE ? 1 : 0;
      if (item.subject() == Subject.CASE && inputs > INPUTS_SHOWN) {
        long more = count(regression, Subject.CASE) - INPUTS_SHOWN;
        out.append(
            inputs == INPUTS_SHOWN + 1 ? "  and " + more + " more; --json lists them.\n" : "");
      } else if (item.status() != Status.OK) {
        out.append("  ").append(word(item.status())).append(": ");
        out.append(Visible.line(describe(item))).append('\n');
      }
    }
    return out.toString();
  }

  private static String checked(Regression regression) {
    return (count(regression, Subject.REFERENCE) > 0 ? "the reference, " : "no reference, ")
        + count(regression, Subject.WRONG_ENTRY)
        + " known-wrong, "
        + Amounts.count(count(regression, Subject.ENTRY), "entry", "entries");
  }

  /** An item that is not OK, as a sentence. */
  public static String describe(Item item) {
    boolean judged =
        item.verdict().isPresent() && !item.card().undecided() && !item.card().passes();
    String verdict = judged ? " (" + item.card().verdict() + ")" : "";
    return item.name() + verdict + " " + item.message();
  }

  public static JsonObject json(List<Regression> regressions) {
    JsonObject json = new JsonObject();
    for (Status status : Status.values()) {
      json.put(word(status), regressions.stream().mapToLong(each -> each.count(status)).sum());
    }
    return json.put(
        "results",
        regressions.stream()
            .flatMap(each -> each.items().stream().map(item -> json(each.puzzle(), item)))
            .toList());
  }

  private static JsonObject json(String puzzle, Item item) {
    return JsonObject.of("puzzle", puzzle)
        .put("kind", word(item.subject()))
        .put("name", item.name())
        .put("status", word(item.status()))
        .put("verdict", item.verdict())
        .put("message", item.message());
  }

  public static String junitXml(List<Regression> regressions) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuites");
      for (Regression regression : regressions) {
        suite(regression, xml);
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void suite(Regression regression, XMLStreamWriter xml) throws XMLStreamException {
    String puzzle = Visible.line(regression.puzzle());
    long skipped = regression.count(Status.SKIPPED) + regression.count(Status.RETIRED);
    xml.writeCharacters("\n");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", puzzle);
    xml.writeAttribute("tests", Integer.toString(regression.items().size()));
    xml.writeAttribute("failures", Long.toString(regression.count(Status.FAILED)));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", Long.toString(skipped));
    for (Item item : regression.items()) {
      xml.writeCharacters("\n");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", puzzle);
      xml.writeAttribute("name", Visible.line(item.name()));
      xml.writeAttribute("time", Double.toString(item.card().millis() / 1000.0));
      if (item.status() != Status.OK) {
        xml.writeEmptyElement(item.status() == Status.FAILED ? "failure" : "skipped");
        xml.writeAttribute("message", Visible.line(describe(item)));
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static long count(Regression regression, Subject subject) {
    return regression.items().stream().filter(each -> each.subject() == subject).count();
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
