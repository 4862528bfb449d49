import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Gives stack maps to the classes in one folder of a jar. ASM and picocli are built for Java 5, and
 * a class archive leaves out classes that have none.
 */
final class Archivable {
  private Archivable() {}

  public static void main(String[] jarAndFolder) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(jarAndFolder[0]));
        Stream<Path> files = Files.walk(jar.getPath(jarAndFolder[1]))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        ClassNode node = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(node, 0);
        if (node.version < Opcodes.V1_6) {
          node.version = Opcodes.V1_6;
          ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
          node.accept(writer);
          Files.write(file, writer.toByteArray());
        }
      }
    }
  }
}
