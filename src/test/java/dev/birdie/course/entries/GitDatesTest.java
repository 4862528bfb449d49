package dev.birdie.course.entries;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GitDatesTest {
  private static final Instant FIRST = Instant.parse("2020-01-01T00:00:00Z");
  private static final Instant SECOND = Instant.parse("2021-01-01T00:00:00Z");
  private static final Instant TOUCHED = Instant.parse("2022-01-01T00:00:00Z");

  @TempDir Path repository;
  private Path folder;

  @BeforeEach
  void commitTwice() throws Exception {
    folder = Files.createDirectories(repository.resolve("course/golf/sum"));
    git(FIRST, "init");
    for (String name : List.of("old one", "changed", "edited")) {
      write(name, "a->0\n");
    }
    git(FIRST, "add", ".");
    git(FIRST, "commit", "-m", "First");
    write("changed", "a->11\n");
    git(SECOND, "commit", "-am", "Second");
    write("edited", "a->22\n");
    write("untracked", "a->3\n");
  }

  private void write(String golfer, String code) throws IOException {
    Files.setLastModifiedTime(
        Files.writeString(folder.resolve(golfer + ".java"), code), FileTime.from(TOUCHED));
  }

  private String git(Instant time, String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=test", "-c", "user.email=test@example.com"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(repository.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder
        .environment()
        .putAll(Map.of("GIT_COMMITTER_DATE", time.toString(), "GIT_CONFIG_GLOBAL", "/dev/null"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(output).that(process.waitFor()).isEqualTo(0);
    return output.strip();
  }

  private Map<String, Instant> dates() {
    return new Entries(folder)
        .all().stream()
            .collect(Collectors.toMap(entry -> entry.golfer().name(), StoredEntry::submitted));
  }

  @Test
  void aFileHasTheTimeOfItsLastCommitUnlessItChangedSince() {
    assertThat(dates())
        .containsExactly(
            "old one", FIRST, "changed", SECOND, "edited", TOUCHED, "untracked", TOUCHED);
  }

  @Test
  void aCheckoutWithCrlfIsNoChange() throws IOException {
    write("old one", "a->0\r\n");
    assertThat(dates()).containsEntry("old one", FIRST);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      value = {
        "a->0~ | a->0 | true",
        "a->0;~ | \uFEFFa->0~~ | true",
        "class A{};~ | class A{} | false",
        "a->0 | a->11 | false"
      })
  void aDateBelongsToTheCountedText(String before, String after, boolean keepsItsDate)
      throws Exception {
    write("resaved", before.replace('~', '\n'));
    git(FIRST, "add", ".");
    git(FIRST, "commit", "-m", "Before");
    write("resaved", after.replace('~', '\n'));
    assertThat(dates()).containsEntry("resaved", keepsItsDate ? FIRST : TOUCHED);
    git(SECOND, "commit", "-am", "After");
    assertThat(dates()).containsEntry("resaved", keepsItsDate ? FIRST : SECOND);
  }

  @Test
  void theRepositorysConfigurationRunsNothing() throws Exception {
    String commit = git(SECOND, "cat-file", "commit", "HEAD");
    Files.writeString(
        repository.resolve("signed"),
        commit.replace(
            "\n\n",
            "\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----\n\n"));
    git(SECOND, "update-ref", "HEAD", git(SECOND, "hash-object", "-t", "commit", "-w", "signed"));
    Path marker = repository.resolve("ran");
    Path script =
        Files.writeString(repository.resolve("mark"), "#!/bin/sh\ntouch '" + marker + "'\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    Files.writeString(repository.resolve(".gitattributes"), "*.java filter=x diff=x\n");
    git(SECOND, "config", "log.showSignature", "true");
    for (String key :
        List.of(
            "gpg.program",
            "core.fsmonitor",
            "core.pager",
            "filter.x.clean",
            "diff.x.textconv",
            "diff.external")) {
      git(SECOND, "config", key, script.toString());
    }
    assertThat(dates()).containsEntry("changed", SECOND);
    assertThat(Files.exists(marker)).isFalse();
    git(SECOND, "log");
    assertWithMessage("a plain git log runs the script").that(Files.exists(marker)).isTrue();
  }
}
