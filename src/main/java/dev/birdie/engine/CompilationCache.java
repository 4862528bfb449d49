package dev.birdie.engine;

import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.WireIn;
import dev.birdie.worker.protocol.WireOut;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Keeps a course's own programs compiled between commands. */
final class CompilationCache {
  private final Jdk jdk;

  CompilationCache(Jdk jdk) {
    this.jdk = jdk;
  }

  Compilation get(Request.Compile request, Supplier<Compilation> compiler) {
    Path file = BuildCache.get().resolve("compiled").resolve(jdk.stamp() + "-" + digest(request));
    // Gzip is here for its checksum, which is verified at the end of the stream.
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return Compilation.read(new WireIn(new ByteArrayInputStream(in.readAllBytes())));
    } catch (IOException missingOrCorrupt) {
      Compilation compilation = compiler.get();
      if (compilation.errors().isEmpty()) {
        store(compilation, file);
      }
      return compilation;
    }
  }

  private static void store(Compilation compilation, Path file) {
    try {
      BuildCache.replace(
          file,
          partial -> {
            try (OutputStream to = Files.newOutputStream(partial);
                WireOut out = new WireOut(new GZIPOutputStream(to))) {
              compilation.write(out);
            }
          });
    } catch (IOException onlySlower) {
      // The next command compiles it again.
    }
  }

  private static String digest(Request.Compile request) {
    Hasher hasher = Hashing.sha256().newHasher();
    try (WireOut out = new WireOut(Funnels.asOutputStream(hasher))) {
      request.write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return hasher.hash().toString();
  }
}
