import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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

  /** Takes the jar, the folder and, if the jar is then to be moved, its new name. */
  public static void main(String[] arguments) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
        Stream<Path> files = Files.walk(jar.getPath(arguments[1]))) {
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
    if (arguments.length > 2) {
      // Writing over a jar in place would break a Birdie that is running from it.
      Files.move(Path.of(arguments[0]), Path.of(arguments[2]), StandardCopyOption.ATOMIC_MOVE);
    }
  }
}
