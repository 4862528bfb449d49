package dev.birdie.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A style sheet, script or icon from the jar, under a name that changes with its content. */
public enum Asset {
  STYLE("css", "text/css", "base.css", "parts.css", "account.css", "phone.css"),
  ICON("svg", "image/svg+xml", "icon.svg"),
  PAGE_SCRIPT("js", "text/javascript", "page.js", "copy.js", "requests.js", "challenge.js"),
  EDITOR_STYLE("css", "text/css", Asset.CODEMIRROR + "lib/codemirror.css", "editor.css"),
  EDITOR_SCRIPT(
      "js",
      "text/javascript",
      Asset.CODEMIRROR + "lib/codemirror.js",
      Asset.CODEMIRROR + "mode/clike/clike.js",
      Asset.CODEMIRROR + "addon/edit/matchbrackets.js",
      "editor.js",
      "count.js",
      "drafts.js",
      "jobs.js");

  /** The version is the one in pom.xml. */
  private static final String CODEMIRROR = "/META-INF/resources/webjars/codemirror/5.65.21/";

  private final String mediaType;
  private final String content;
  private final String fileName;

  Asset(String extension, String mediaType, String... parts) {
    this.mediaType = mediaType + "; charset=utf-8";
    content = Stream.of(parts).map(Asset::read).collect(Collectors.joining("\n"));
    String hash = Hashing.sha256().hashString(content, UTF_8).toString().substring(0, 10);
    fileName = name().toLowerCase(Locale.ROOT).replace('_', '-') + "-" + hash + "." + extension;
  }

  public static Optional<Asset> named(String fileName) {
    return Stream.of(values()).filter(each -> each.fileName.equals(fileName)).findAny();
  }

  public String mediaType() {
    return mediaType;
  }

  public String content() {
    return content;
  }

  String fileName() {
    return fileName;
  }

  private static String read(String resource) {
    try {
      return Resources.toString(Resources.getResource(Asset.class, resource), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
