package dev.birdie.files;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ReplacedFileTest {
  private static final String SHORT = "short\n";
  private static final String LONG = "a text of another length\n";

  @Test
  void aFileThatIsReplacedWhileItIsReadGivesOneWholeVersion(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("finds.json"), SHORT);
    FutureTask<Path> replacing = new FutureTask<>(() -> replaceOften(file));
    new Thread(replacing).start();

    do {
      assertThat(TextFile.text(file, 1)).isAnyOf(SHORT, LONG);
    } while (!replacing.isDone());
    replacing.get();
  }

  @Test
  void aFolderInAFilesPlaceIsNotCalledTooLarge(@TempDir Path folder) {
    assertThat(assertThrows(BadInputException.class, () -> TextFile.read(folder, 0)))
        .hasMessageThat()
        .contains("cannot be read");
  }

  private static Path replaceOften(Path file) throws IOException {
    for (int i = 0; i < 3000; i++) {
      Path next = Files.writeString(file.resolveSibling("next"), i % 2 == 0 ? LONG : SHORT);
      Files.move(next, file, ATOMIC_MOVE);
    }
    return file;
  }
}
