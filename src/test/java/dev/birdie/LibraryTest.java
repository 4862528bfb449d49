package dev.birdie;

import org.w3c.dom.Document;
import javax.xml.parsers.DocumentBuilderFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import static com.google.common.truth.Truth.assertThat;
import org.w3c.dom.NodeList;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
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
