package dev.birdie.report;

import dev.birdie.rank.Regression;
import dev.birdie.rank.Regression.Finding;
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
  private RegressReport() {}

  public static String text(Regression regression, Style style) {
    boolean failed = regression.count(Status.FAILED) > 0;
    StringBuilder out = new StringBuilder(failed ? style.bad("FAILED") : style.good("ok    "));
    out.append("  ").append(Visible.line(regression.puzzle())).append(": ");
    out.append(count(regression, Subject.REFERENCE) > 0 ? "the reference, " : "no reference, ");
    out.append(count(regression, Subject.WRONG_ENTRY)).append(" known-wrong, ");
    out.append(Amounts.count(count(regression, Subject.ENTRY), "entry", "entries")).append('\n');
    for (Finding finding : regression.findings()) {
      if (finding.status() != Status.OK) {
        out.append("  ").append(word(finding.status())).append(": ");
        out.append(Visible.line(describe(finding))).append('\n');
      }
    }
    return out.toString();
  }

  /** A finding that is not OK, as a sentence. */
  public static String describe(Finding finding) {
    boolean judged = !finding.assessment().undecided() && !finding.assessment().passes();
    String verdict = judged ? " (" + finding.assessment().verdict() + ")" : "";
    return finding.name() + verdict + " " + finding.message();
  }

  public static Json json(List<Regression> regressions) {
    Json json = new Json();
    for (Status status : Status.values()) {
      json.put(word(status), regressions.stream().mapToLong(each -> each.count(status)).sum());
    }
    return json.put(
        "results",
        regressions.stream()
            .flatMap(each -> each.findings().stream().map(found -> json(each.puzzle(), found)))
            .toList());
  }

  private static Json json(String puzzle, Finding finding) {
    return new Json()
        .put("puzzle", puzzle)
        .put("kind", word(finding.subject()))
        .put("name", finding.name())
        .put("status", word(finding.status()))
        .put("verdict", finding.assessment().verdict())
        .put("message", finding.message());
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
    xml.writeAttribute("tests", Integer.toString(regression.findings().size()));
    xml.writeAttribute("failures", Long.toString(regression.count(Status.FAILED)));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", Long.toString(skipped));
    for (Finding finding : regression.findings()) {
      xml.writeCharacters("\n");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", puzzle);
      xml.writeAttribute("name", Visible.line(finding.name()));
      xml.writeAttribute("time", Double.toString(finding.assessment().millis() / 1000.0));
      if (finding.status() != Status.OK) {
        xml.writeEmptyElement(finding.status() == Status.FAILED ? "failure" : "skipped");
        xml.writeAttribute("message", Visible.line(describe(finding)));
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static long count(Regression regression, Subject subject) {
    return regression.findings().stream().filter(each -> each.subject() == subject).count();
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
