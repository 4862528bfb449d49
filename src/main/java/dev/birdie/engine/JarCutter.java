package dev.birdie.engine;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Copies parts of Birdie's class path into a jar that a class archive can hold all of. */
public final class JarCutter {
  private static final int MAJOR_VERSION_OFFSET = 6;

  private JarCutter() {}

  /** Takes the named files and folders from wherever the sample classes were loaded. */
  public static void write(Path jar, List<String> parts, Class<?>... samples) throws IOException {
    List<Path> sources = Stream.of(samples).map(BuildCache::sourceOf).distinct().toList();
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (Path source : sources) {
        if (Files.isDirectory(source)) {
          copy(source, parts, out);
        } else {
          try (FileSystem zip = FileSystems.newFileSystem(source)) {
            copy(zip.getPath("/"), parts, out);
          }
        }
      }
    }
  }

  private static void copy(Path root, List<String> parts, ZipOutputStream out) throws IOException {
    for (Path part : parts.stream().map(root::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> files = Files.walk(part)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          String name = root.relativize(file).toString().replace('\\', '/');
          byte[] content = Files.readAllBytes(file);
          out.putNextEntry(new ZipEntry(name));
          out.write(name.endsWith(".class") ? archivable(content) : content);
        }
      }
    }
  }

  /** ASM and picocli are built for Java 5, and archives leave out classes with no stack maps. */
  private static byte[] archivable(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    if (reader.readUnsignedShort(MAJOR_VERSION_OFFSET) >= Opcodes.V1_6) {
      return classFile;
    }
    ClassNode node = new ClassNode();
    reader.accept(node, 0);
    node.version = Opcodes.V1_6;
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    node.accept(writer);
    return writer.toByteArray();
  }
}
