package dev.birdie.sandbox;

import static dev.birdie.sandbox.Report.show;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.FileOutputStream;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.channels.Selector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;

/** Does what honest programs do. Its output is the same with and without the sandbox. */
final class OrdinaryJava {
  private OrdinaryJava() {}

  public static void main(String[] args) {
    Lockdown.engage();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> show("shutdown hook", () -> "ran")));
    useThreads();
    useFiles();
    useLibraries();
  }

  private static void useThreads() {
    show("parallel stream", () -> IntStream.range(0, 100_000).parallel().asLongStream().sum());
    show("future", () -> CompletableFuture.supplyAsync(() -> 42).get());
    show("300 threads", () -> meet(Executors.newCachedThreadPool(), 300));
    if (Runtime.version().feature() >= 21) {
      show(
          "virtual threads",
          () ->
              meet(
                  (ExecutorService)
                      Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null),
                  300));
    }
    show("deep recursion", () -> depth(500_000));
    show("stack overflow", OrdinaryJava::overflow);
    show(
        "thread CPU time", () -> ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > 0);
    show(
        "CPU time by id",
        () ->
            ManagementFactory.getThreadMXBean().getThreadCpuTime(Thread.currentThread().getId())
                > 0);
    show("interrupted channel", OrdinaryJava::interruptRead);
    show("selector", () -> Selector.open().select(1));
  }

  private static void useFiles() {
    Path file = Path.of("caf\u00e9.txt");
    show("write and read", () -> Files.readString(Files.writeString(file, "some text")));
    show("overwrite", () -> Files.readString(Files.writeString(file, "less")));
    show("copy", () -> Files.readString(Files.copy(file, Path.of("copy"), COPY_ATTRIBUTES)));
    show("rename", () -> Files.readString(Files.move(Path.of("copy"), Path.of("renamed"))));
    show(
        "move",
        () ->
            Files.readString(
                Files.move(
                    Path.of("renamed"), Files.createDirectories(Path.of("a", "b")).resolve("c"))));
    show("symbolic link", () -> Files.readString(Files.createSymbolicLink(Path.of("link"), file)));
    show("walk", () -> Files.walk(Path.of("a")).sorted().toList());
    show("temporary file", () -> Files.deleteIfExists(Files.createTempFile("a", null)));
    show("old temporary file", () -> File.createTempFile("abc", null).delete());
    show("mapped file", OrdinaryJava::mapFile);
    show(
        "asynchronous file",
        () -> AsynchronousFileChannel.open(file).read(ByteBuffer.allocate(9), 0).get());
    show("standard input", () -> System.in.available() + " " + System.in.read());
    show(
        "/dev/null",
        () -> new FileOutputStream("/dev/null").getChannel().write(ByteBuffer.allocate(3)));
    show("/dev/stdout", () -> new FileOutputStream("/dev/stdout").getChannel().isOpen());
  }

  private static void useLibraries() {
    show("javac", OrdinaryJava::compile);
    show(
        "secure random",
        () -> new SecureRandom().generateSeed(4).length + new SecureRandom().nextInt(1));
    show("digest", () -> HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest()));
    show("time zone", () -> Instant.EPOCH.atZone(ZoneId.of("Asia/Kathmandu")));
    show("default time zone", () -> TimeZone.getDefault().getID());
    show("locale", () -> String.format(Locale.GERMANY, "%,.2f", 1234.5));
    show("encoding", () -> System.getProperty("sun.jnu.encoding"));
    show("environment", System::getenv);
    show("direct buffer", () -> ByteBuffer.allocateDirect(1 << 24).capacity());
    show("geometry", () -> new Area(new Ellipse2D.Double(0, 0, 9, 9)).getBounds());
    show("image", OrdinaryJava::draw);
  }

  private static long meet(ExecutorService executor, int threads) throws InterruptedException {
    CountDownLatch all = new CountDownLatch(threads);
    for (int i = 0; i < threads; i++) {
      executor.submit(
          () -> {
            all.countDown();
            all.await();
            return null;
          });
    }
    all.await();
    executor.shutdown();
    return all.getCount();
  }

  private static int depth(int levels) {
    return levels == 0 ? 0 : 1 + depth(levels - 1);
  }

  private static String overflow() {
    try {
      return "reached " + depth(-1);
    } catch (StackOverflowError e) {
      return "caught";
    }
  }

  /** The JDK wakes the blocked thread with a signal. */
  private static String interruptRead() throws Exception {
    Thread reader = Thread.currentThread();
    Pipe pipe = Pipe.open();
    CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS).execute(reader::interrupt);
    try {
      return "read " + pipe.source().read(ByteBuffer.allocate(1));
    } catch (ClosedByInterruptException e) {
      return "interrupted " + Thread.interrupted();
    }
  }

  private static long mapFile() throws Exception {
    try (RandomAccessFile file = new RandomAccessFile("mapped", "rw")) {
      file.setLength(100);
      file.getChannel().lock().release();
      MappedByteBuffer map = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 1 << 20);
      map.putLong(0, 42);
      map.force();
      return file.readLong() + file.length();
    }
  }

  private static Object compile() throws Exception {
    Files.writeString(
        Path.of("A.java"), "public class A { public static int f() { return 6 * 7; } }");
    ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "A.java");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {Path.of("").toUri().toURL()})) {
      return loader.loadClass("A").getMethod("f").invoke(null);
    }
  }

  private static int draw() throws Exception {
    BufferedImage image = new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(Color.RED);
    graphics.fill(new Ellipse2D.Double(0, 0, 9, 9));
    ImageIO.write(image, "png", new File("image.png"));
    return ImageIO.read(new File("image.png")).getRGB(4, 4);
  }
}
