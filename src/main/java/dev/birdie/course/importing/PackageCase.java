package dev.birdie.course.importing;

import dev.birdie.course.Group;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.files.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One case of a package.
 *
 * @param path where it goes among the puzzle's cases, such as {@code secret/small/03}
 * @param answer an interactive problem may have none
 */
record PackageCase(String path, String input, Optional<String> answer) {
  static long largestAnswer(PackageFiles files, List<PackageCase> cases) {
    return cases.stream()
        .flatMap(each -> each.answer.stream())
        .mapToLong(files::size)
        .max()
        .orElse(0);
  }

  void copyTo(StagedPuzzle staged, PackageFiles files) {
    Path folder = Disk.parent(staged.caseDirectory(Group.SECRET));
    Path target = folder.resolve(path + ".ans");
    files.copyText(input, staged, folder.resolve(path + ".in"));
    answer.ifPresentOrElse(
        file -> files.copyText(file, staged, target), () -> staged.write(target, ""));
  }
}
