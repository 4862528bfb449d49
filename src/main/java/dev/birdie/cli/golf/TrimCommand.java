package dev.birdie.cli.golf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.settings.Declarations;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Metric;
import dev.birdie.report.TrimReport;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import dev.birdie.trim.Trim;
import dev.birdie.trim.Trimmed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

final class TrimCommand implements Command {
  private static final int BEFORE_COMPACT_SOURCE = 24;

  @Mixin private PuzzleOperands operands = new PuzzleOperands();

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "The time for the search and its hunts. Default: 20.")
  private double seconds = 20;

  @Option(
      names = "--any-form",
      description = "Let the result have any form and convention that the puzzle allows.")
  private boolean anyForm;

  @Option(names = "--by", paramLabel = "SCORE", description = "bytes (the default) or chars.")
  private Metric metric = Metric.BYTES;

  @Option(names = "--write", description = "Replace the entry's file with the result.")
  private boolean writesBack;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the result to this file.")
  private @Nullable Path output;

  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    Duration time = Seconds.of(seconds);
    if (metric == Metric.TIME) {
      throw new UsageException("A trim saves bytes or chars. For time, see `birdie bench`.");
    }
    Path file = operands.file(context);
    Optional<Path> target = target(file);
    Judge judge = operands.judgeOnStreams(context);
    Entry entry = declared.read(file, context);
    Trim.requireOneFile(entry);
    Entry runnable = target.map(path -> runnableAs(path, entry)).orElse(entry);
    Trim trim =
        new Trim(
            context.workspace().engine(), judge, new Trim.Aim(anyForm, metric == Metric.CHARS));
    Trimmed result =
        context.await(
            silent -> trim.run(runnable, time, event -> remark(context, TrimReport.line(event))));
    if (result instanceof Trimmed.Failing failing) {
      return context.reportFailure(failing.scorecard());
    }
    if (result instanceof Trimmed.Refuted refuted) {
      remark(context, "The entry passes `check`, but is itself wrong on another input.");
      return context.reportFailure(refuted.scorecard());
    }
    Trimmed.Offer offer = (Trimmed.Offer) result;
    remark(context, TrimReport.summary(offer, metric, anyForm));
    context.print(() -> TrimReport.json(offer), () -> context.exact(offer.after().text()) + "\n");
    if (target.isPresent() && !(writesBack && offer.after().equals(offer.before()))) {
      write(file, target.get(), entry, offer.after());
    }
    return Exit.OK;
  }

  /** Where to write, if anywhere; what is sure to fail is refused before the search. */
  private Optional<Path> target(Path file) {
    if (writesBack && (output != null || !Files.isRegularFile(file))) {
      throw new UsageException(
          "--write replaces the entry's own file. Name a file that exists, or use only -o FILE.");
    }
    Path target = writesBack ? file : output;
    if (target != null
        && (Files.exists(target)
            ? !Files.isRegularFile(target) || !Files.isWritable(target)
            : !Files.isWritable(target.toAbsolutePath().resolveSibling(".")))) {
      throw new UsageException(
          target + " cannot be written. Name a writable file, in a folder that exists.");
    }
    return Optional.ofNullable(target);
  }

  /** Java names a compact file's class after the file, so {@code a-b.java} cannot be one. */
  private static Entry runnableAs(Path target, Entry entry) {
    String name = MoreFiles.getNameWithoutExtension(target);
    if (SourceVersion.isIdentifier(name) && !SourceVersion.isKeyword(name)) {
      return entry;
    }
    Declarations declarations = entry.declarations();
    int java = Math.min(BEFORE_COMPACT_SOURCE, declarations.java().orElse(BEFORE_COMPACT_SOURCE));
    return new Entry(entry.text(), declarations.withJava(java));
  }

  private static void write(Path file, Path target, Entry entry, EntryText text) {
    byte[] content = text.text().getBytes(UTF_8);
    try {
      if (!Files.exists(target)) {
        AtomicFile.write(target.toAbsolutePath(), content);
        return;
      }
      if (Files.exists(file)
          && Files.isSameFile(target, file)
          && !EntryText.read(file).equals(entry.text())) {
        throw new UsageException(
            file + " changed during the trim, so it was left alone. Trim it again.");
      }
      PosixFileAttributeView modes =
          Files.getFileAttributeView(target, PosixFileAttributeView.class);
      Set<PosixFilePermission> kept =
          modes == null ? Set.of() : modes.readAttributes().permissions();
      AtomicFile.write(target.toRealPath(), content);
      if (modes != null) {
        modes.setPermissions(kept);
      }
    } catch (IOException e) {
      throw Disk.cannotWrite(target, e);
    }
  }

  private static void remark(Context context, String text) {
    if (!context.wantsJson()) {
      context.remark(text);
    }
  }
}
