package dev.birdie.web;

import com.google.common.base.Strings;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.birdie.course.Course;
import dev.birdie.course.importing.Imported;
import dev.birdie.course.importing.Importer;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Takes problems from the Competitive Companion extension, and from no web page. */
public final class CompanionServer implements AutoCloseable {
  /** The extension sends each problem to all of these. */
  public static final List<Integer> PORTS = List.of(10043, 10042, 6174, 4244, 1327, 10045, 27121);

  private static final String LOOPBACK = "127.0.0.1";
  private static final Pattern HOST = Pattern.compile("(localhost|127\\.0\\.0\\.1)(:\\d+)?");
  private static final Pattern EXTENSION =
      Pattern.compile("(chrome|moz|safari-web)-extension://[\\w-]+");

  private final HttpServer server;
  // A connection that stalls keeps its thread, so a fixed number could all be taken.
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Course course;
  private final Consumer<Imported> onImport;
  private final Consumer<String> onRefusal;

  /** Listens on the first of the ports that is free. */
  public CompanionServer(
      Course course, List<Integer> ports, Consumer<Imported> onImport, Consumer<String> onRefusal)
      throws IOException {
    this.course = course;
    this.onImport = onImport;
    this.onRefusal = onRefusal;
    server = bind(ports);
    server.setExecutor(threads);
    server.createContext("/", this::handle);
    server.start();
  }

  private static HttpServer bind(List<Integer> ports) throws IOException {
    for (int port : ports) {
      try {
        return HttpServer.create(new InetSocketAddress(InetAddress.getByName(LOOPBACK), port), 0);
      } catch (BindException taken) {
        // Another tool that the extension knows has it.
      }
    }
    throw new UsageException(
        "No port of "
            + ports
            + " is free. Choose another with --port, and add it to the extension's custom ports.");
  }

  public String address() {
    return "http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/";
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      exchange.sendResponseHeaders(take(exchange), -1);
    }
  }

  private int take(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getRequestHeaders();
    // A page can send JSON only after a preflight, and reach this port by name only with its Host.
    if (!exchange.getRequestMethod().equals("POST")
        || !HOST.matcher(Strings.nullToEmpty(headers.getFirst("Host"))).matches()
        || !Strings.nullToEmpty(headers.getFirst("Content-Type")).matches("application/json(;.*)?")
        || !headers.getOrDefault("Origin", List.of()).stream()
            .allMatch(EXTENSION.asMatchPredicate())) {
      onRefusal.accept("Refused a request that is not JSON posted by a browser extension.");
      return 403;
    }
    byte[] body = exchange.getRequestBody().readNBytes((Importer.MAX_COMPANION_MIB << 20) + 1);
    if (body.length > Importer.MAX_COMPANION_MIB << 20) {
      onRefusal.accept(
          "Refused a problem of over "
              + Importer.MAX_COMPANION_MIB
              + " MiB. Download its tests, and use --tests.");
      return 413;
    }
    try {
      // A contest's problems come all at once.
      synchronized (this) {
        onImport.accept(Importer.fromCompanion(course, body));
      }
      return 200;
    } catch (BadInputException e) {
      onRefusal.accept(String.valueOf(e.getMessage()));
      return 400;
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
