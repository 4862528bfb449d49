package dev.birdie.rank;

import dev.birdie.engine.Cache;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Gives a solution's result on every stored case, from the cache where it can. */
record CachedResults(Judge judge, Cache.Section<CaseResults> known) {
  CachedResults(Workspace workspace, Judge judge) {
    this(judge, workspace.cached(CaseResults.class, judge, ""));
  }

  /** The file is one that has had a verdict. */
  CaseResults of(Path file) {
    Entry entry = Entry.read(file);
    return cached(entry.key(), () -> judge.onEveryCase(entry));
  }

  CaseResults ofReference() {
    return cached(CachedVerdicts.REFERENCE, judge::examineReference);
  }

  private CaseResults cached(String key, Supplier<Scorecard> judging) {
    return known.get(key, () -> CaseResults.of(judging.get(), judge.puzzle()), any -> true);
  }
}
