package dev.birdie;

import static com.google.common.truth.Truth.assertThat;

import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** What a Maven project gets when it depends on Birdie. */
class LibraryTest {
  private static final XPath XPATH = XPathFactory.newInstance().newXPath();

  private static Document pom() throws Exception {
    return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse("pom.xml");
  }

  @Test
  void itBringsNoWebStackDatabaseOrLogger() throws Exception {
    String inherited = "/project/dependencies/dependency[not(scope) and not(optional)]/artifactId";
    NodeList names = (NodeList) XPATH.evaluate(inherited, pom(), XPathConstants.NODESET);

    assertThat(IntStream.range(0, names.getLength()).mapToObj(i -> names.item(i).getTextContent()))
        .containsExactly(
            "jspecify", "guava", "jna", "jackson-dataformat-toml", "jackson-datatype-jdk8");
  }

  @Test
  void skippingTheTestsSkipsTheIntegrationTestsToo() throws Exception {
    assertThat(XPATH.evaluate("/project/properties/skipITs", pom())).isEqualTo("${skipTests}");
  }
}
