package dev.birdie.sandbox;

import com.sun.jna.Native;
import dev.birdie.files.AtomicFile;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.zip.CRC32;

/** The folder that holds JNA's native half, unpacked once so that no process does it again. */
record JnaStub(Path folder) {
  private static final String LIBRARY = "libjnidispatch.so";

  static JnaStub installIn(Path nativeDir) throws IOException {
    JnaStub stub =
        new JnaStub(nativeDir.toAbsolutePath().resolve("jna-" + Native.VERSION + "-" + platform()));
    stub.install();
    return stub;
  }

  /** Unpacks the stub unless an undamaged copy is there. */
  void install() throws IOException {
    try {
      if (!isIntact()) {
        unpack("/com/sun/jna/" + platform() + "/" + LIBRARY);
      }
    } catch (IOException e) {
      throw new IOException("cannot unpack JNA into " + folder.getParent() + " (" + e + ")", e);
    }
  }

  /** The two architectures whose constants and system calls this package is written for. */
  private static String platform() throws IOException {
    String architecture = System.getProperty("os.arch", "");
    return switch (architecture) {
      case "amd64" -> "linux-x86-64";
      case "aarch64" -> "linux-aarch64";
      default ->
          throw new IOException("it needs x86-64 or 64-bit ARM, and this is " + architecture);
    };
  }

  /** Loading a truncated library would crash the JVM, so a marker file names its checksum. */
  private boolean isIntact() {
    try (InputStream in = new FileInputStream(folder.resolve(LIBRARY).toFile())) {
      return Files.exists(marker(in.readAllBytes()));
    } catch (IOException missing) {
      return false;
    }
  }

  private Path marker(byte[] library) {
    CRC32 checksum = new CRC32();
    checksum.update(library);
    return folder.resolve("crc-" + checksum.getValue());
  }

  private void unpack(String resource) throws IOException {
    byte[] library;
    try (InputStream in = Native.class.getResourceAsStream(resource)) {
      if (in == null) {
        throw new IOException(resource + " is not on the class path");
      }
      library = in.readAllBytes();
    }
    AtomicFile.replace(
        Files.createDirectories(folder).resolve(LIBRARY),
        file ->
            // Under sudo, root's child holds no capabilities and may be given this user's cache.
            Files.setPosixFilePermissions(
                Files.write(file, library), PosixFilePermissions.fromString("rw-r--r--")));
    Files.write(marker(library), new byte[0]);
  }

  /** Initialises JNA from this folder, and leaves the system properties as they were. */
  void load() throws IOException {
    // The second skips a scan of the temporary folder, and the third a run of ldconfig.
    Map<String, String> settings =
        Map.of(
            "jna.boot.library.path", folder.toString(),
            "jna.nounpack", "true",
            "jna.platform.library.path", "/usr/lib");
    Properties properties = System.getProperties();
    synchronized (JnaStub.class) {
      List<String> added = new ArrayList<>();
      for (Map.Entry<String, String> setting : settings.entrySet()) {
        if (properties.putIfAbsent(setting.getKey(), setting.getValue()) == null) {
          added.add(setting.getKey());
        }
      }
      try {
        Libc.call("getpid");
      } catch (LinkageError e) {
        throw new IOException("cannot load JNA from " + folder + " (" + e + ")", e);
      } finally {
        properties.keySet().removeAll(added);
      }
    }
  }
}
