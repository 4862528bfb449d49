package dev.birdie.web;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real nginx on loopback, with a certificate of its own, set up as the host's guide says. */
final class Nginx implements AutoCloseable {
  private static final String PASSWORD = "loopback";

  private final Path program = SystemProgram.findOrSkip("NGINX", "nginx");
  private final Path folder;
  private final int port;
  private Process process;

  Nginx(Path folder) throws IOException, GeneralSecurityException {
    this.folder = folder;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    makeCertificate();
  }

  String address() {
    return "https://localhost:" + port;
  }

  /** What makes another JVM trust this server. */
  String javaOptions() {
    return "-Djavax.net.ssl.trustStore="
        + folder.resolve("keys.p12")
        + " -Djavax.net.ssl.trustStorePassword="
        + PASSWORD;
  }

  /** Passes requests on to Birdie, but serves the files under {@code /archive/} of the web root. */
  void start(String birdie, Path webRoot) throws IOException {
    String guide = Files.readString(Path.of("docs/guides/host.md"));
    String server =
        guide
            .substring(guide.indexOf("    server {"), guide.indexOf("\n    }\n"))
            .replace("listen 443", "listen 127.0.0.1:" + port)
            .replace("/etc/ssl/golf.example", folder.resolve("tls").toString())
            .replace("golf.example", "localhost")
            .replace("http://127.0.0.1:8080", birdie);
    String temporary =
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            .map(kind -> kind + "_temp_path " + kind + ";")
            .collect(Collectors.joining(" "));
    Path settings =
        Fixtures.write(
            folder.resolve("nginx.conf"),
"""
daemon off; master_process off; pid nginx.pid; user %s;
events {}
http {
  access_log off; %s
  types { text/html html; text/css css; text/javascript js; image/svg+xml svg; image/png png; }
  %s
    location /archive/ { root %s; }
  }
}
"""
                .formatted(System.getProperty("user.name"), temporary, server, webRoot));
    process =
        new ProcessBuilder(
                program.toString(),
                "-p",
                folder.toString(),
                "-e",
                "stderr",
                "-c",
                settings.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    // It writes this once it listens.
    while (Files.notExists(folder.resolve("nginx.pid"))) {
      assertWithMessage("nginx is running").that(process.isAlive()).isTrue();
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(20));
    }
  }

  private void makeCertificate() throws IOException, GeneralSecurityException {
    Path file = folder.resolve("keys.p12");
    ProcessBuilder keytool =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
            "-keystore",
            file.toString(),
            "-storepass",
            PASSWORD);
    keytool
        .command()
        .addAll(
            List.of(
                "-genkeypair -alias tls -keyalg EC -dname CN=localhost -ext san=dns:localhost"
                    .split(" ")));
    ServeProcess.output(keytool.redirectErrorStream(true));
    KeyStore keys = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    writePem("tls.pem", "CERTIFICATE", keys.getCertificate("tls").getEncoded());
    writePem("tls.key", "PRIVATE KEY", keys.getKey("tls", PASSWORD.toCharArray()).getEncoded());
  }

  private void writePem(String name, String kind, byte[] content) {
    Fixtures.write(
        folder.resolve(name),
        "-----BEGIN %s-----\n%s\n-----END %1$s-----\n"
            .formatted(kind, Base64.getMimeEncoder().encodeToString(content)));
  }

  @Override
  public void close() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
  }
}
