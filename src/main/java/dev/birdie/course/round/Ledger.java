package dev.birdie.course.round;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.google.common.base.Suppliers;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import dev.birdie.source.BrokenCourseException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A value that is kept as JSON under {@code golf/_round}, and so goes with any copy of the course.
 *
 * @param blank the value while there is no file
 */
public record Ledger<T>(Course course, Path file, TypeReference<T> type, T blank) {
  private static final int MAX_MIB = 64;

  /** A file lock is held by the process, so its threads need a lock of their own. */
  private static final ReentrantLock THREADS = new ReentrantLock();

  /** Slow to build, and most courses have no ledger. */
  private static final Supplier<ObjectMapper> MAPPER = Suppliers.memoize(Ledger::mapper);

  public static <T> Ledger<T> of(Course course, String name, TypeReference<T> type, T blank) {
    return new Ledger<>(course, folderOf(course).resolve(name + ".json"), type, blank);
  }

  public static Path folderOf(Course course) {
    return course.root().resolve(Entries.TOP_FOLDER).resolve(Entries.ROUND_FOLDER);
  }

  public T read() {
    if (!Files.exists(file)) {
      return blank;
    }
    String advice = ". Restore it from git or a backup.";
    try {
      T value =
          MAPPER
              .get()
              .readValue(
                  BrokenCourseException.whileReading(
                      () -> TextFile.read(confined(course, file), MAX_MIB)),
                  type);
      return Optional.ofNullable(value)
          .orElseThrow(() -> new BrokenCourseException(file + " is damaged" + advice));
    } catch (IOException e) {
      String where =
          e instanceof JsonProcessingException bad && bad.getLocation() != null
              ? " near line " + bad.getLocation().getLineNr()
              : "";
      throw new BrokenCourseException(file + " is damaged" + where + advice, e);
    }
  }

  /** Changes the value with no other writer in between, and returns the new one. */
  public T update(UnaryOperator<T> change) {
    return locked(
        course,
        () -> {
          T old = read();
          T changed = change.apply(old);
          if (!changed.equals(old)) {
            write(changed);
          }
          return changed;
        });
  }

  /** As {@link #update}, for what ranking notes on its way: a read-only course is still ranked. */
  public T note(UnaryOperator<T> change) {
    T old = read();
    T changed = change.apply(old);
    try {
      return changed.equals(old) ? old : update(change);
    } catch (BadInputException unwritable) {
      return changed;
    }
  }

  /** Does the work while no other thread or process changes any of the course's ledgers. */
  public static <R> R locked(Course course, Supplier<R> work) {
    Path lock = folderOf(course).resolve(".birdie-lock.tmp");
    Disk.requireWritable(lock);
    THREADS.lock();
    try {
      if (THREADS.getHoldCount() > 1) {
        return work.get();
      }
      makeFolders(course, Disk.parent(lock));
      try (FileChannel channel =
          FileChannel.open(
              lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE, NOFOLLOW_LINKS)) {
        channel.lock();
        return work.get();
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(Disk.parent(lock), e);
    } finally {
      THREADS.unlock();
    }
  }

  /** Makes a folder of the course and those above it, none of which may be a link. */
  public static Path makeFolders(Course course, Path folder) throws IOException {
    if (!folder.equals(course.root())) {
      makeFolders(course, Disk.parent(folder));
      Disk.makeFolder(folder);
    }
    return folder;
  }

  /** Refuses a file that a link leads to outside the course's entries. */
  public static Path confined(Course course, Path file) {
    return Disk.confine(file, course.root().resolve(Entries.TOP_FOLDER));
  }

  private void write(T value) {
    try {
      DefaultPrettyPrinter layout =
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
      makeFolders(course, Disk.parent(file));
      AtomicFile.write(
          file, (MAPPER.get().writer(layout).writeValueAsString(value) + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }

  private static ObjectMapper mapper() {
    JsonDeserializer<Instant> times =
        new JsonDeserializer<>() {
          @Override
          public Instant deserialize(JsonParser parser, DeserializationContext context)
              throws IOException {
            return Instant.parse(parser.getText());
          }
        };
    return JsonMapper.builder()
        .addModules(
            new Jdk8Module(),
            new SimpleModule()
                .addSerializer(Instant.class, ToStringSerializer.instance)
                .addDeserializer(Instant.class, times))
        .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
        .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
        .enable(
            SerializationFeature.WRITE_ENUMS_USING_TO_STRING,
            SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
        .enable(
            DeserializationFeature.READ_ENUMS_USING_TO_STRING,
            DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
            DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .build();
  }
}
