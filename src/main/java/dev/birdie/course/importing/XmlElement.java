package dev.birdie.course.importing;

import com.google.common.primitives.Doubles;
import dev.birdie.source.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a package's XML file. */
record XmlElement(PackageFiles files, String file, Element element) {
  /** With no document type, the file can name no other file and define no entity. */
  static XmlElement read(PackageFiles files, String file) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", "100");
      DocumentBuilder parser = factory.newDocumentBuilder();
      // The usual handler prints to stderr.
      parser.setErrorHandler(new DefaultHandler());
      Element root = parser.parse(new ByteArrayInputStream(files.bytes(file))).getDocumentElement();
      return new XmlElement(files, file, root);
    } catch (SAXException | IOException e) {
      throw files.error(file, "is not plain, valid XML: " + e.getMessage() + " Get a new copy.");
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The elements at a path such as {@code assets/checker}. */
  List<XmlElement> all(String path) {
    String[] names = path.split("/", 2);
    List<XmlElement> found = new ArrayList<>();
    for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element inner && inner.getTagName().equals(names[0])) {
        XmlElement child = new XmlElement(files, file, inner);
        found.addAll(names.length == 1 ? List.of(child) : child.all(names[1]));
      }
    }
    return found;
  }

  Optional<XmlElement> first(String path) {
    return all(path).stream().findFirst();
  }

  /** Empty if it is absent. */
  String attribute(String name) {
    return element.getAttribute(name);
  }

  /** The text of an element that must be there. */
  String text(String path) {
    return first(path)
        .orElseThrow(() -> error("has no <" + path + ">"))
        .element
        .getTextContent()
        .strip();
  }

  double number(String name, String text, double least, double most) {
    Double number = Doubles.tryParse(text);
    if (number == null || !(number >= least && number <= most)) {
      throw error("has \"" + text + "\" for " + name);
    }
    return number;
  }

  BadInputException error(String problem) {
    return files.error(file, problem + " in <" + element.getTagName() + ">. Correct it.");
  }
}
