package dev.birdie.trim;

import com.google.common.collect.Lists;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.convention.Newline;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Settings;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.job.Job;
import dev.birdie.judge.Entry;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.binding.Conventions;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.source.Lexer;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Prospects;
import dev.birdie.worker.protocol.Prospects.Quest;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Target;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Has workers list the changes to a text, and compile the texts that come of them. */
record Drafts(Engine engine, BoundEntry original, Target target, Conventions conventions) {
  private static final int LONGEST_WARM_UP = 500;

  static Drafts of(Trim trim, Entry entry, BoundEntry original) {
    Settings settings = trim.judge().puzzle().settings();
    Conventions conventions = new Conventions(settings, true, entry.declarations());
    boolean reforms =
        trim.aim().anyForm() && conventions.routes().inputs().contains(Delivery.PARAMETERS);
    Target target =
        new Target(
            original.convention().form(),
            Math.min(original.release(), entry.declarations().java().orElse(original.release())),
            trim.aim().countsChars(),
            reforms ? List.copyOf(conventions.routes().forms()) : List.of(),
            reforms ? settings.shape().signatures() : List.of());
    return new Drafts(trim.engine(), original, target, conventions);
  }

  List<Change> changes(Variant from, int stage) {
    return engine.listChanges(
        new Request.ListChanges(from.text, typesOf(from.entry()), targetOf(from), stage),
        original.limits());
  }

  /** Has a worker for each core go through all that a search will ask of it. */
  List<Prospects> warmUp(List<TestCase> stored) {
    String squeezed = Lexer.squeeze(original.text().text());
    Variant start =
        new Variant(
            squeezed.length() <= LONGEST_WARM_UP ? squeezed : "void f(){}",
            0,
            List.of(),
            null,
            original);
    List<TestCase> sample = stored.stream().filter(QuickCheck::isShowable).limit(1).toList();
    return Job.onAllCores(
        Collections.nCopies(Job.CORES, start),
        each -> explore(each, Quest.STEPS, sample, Duration.ZERO, 0));
  }

  Prospects explore(Variant from, Quest quest, List<TestCase> sample, Duration time, long seed) {
    Convention convention = from.entry().convention();
    // An entry that needs the final newline in an argument will need it in another form too.
    String ending =
        convention.newline() == Newline.KEPT && convention.delivery() != Delivery.STDIN ? "\n" : "";
    return engine.explore(
        new Request.Explore(
            from.text,
            targetOf(from),
            convention.call(),
            Lists.transform(sample, each -> convention.feed(each.input())),
            Lists.transform(
                sample, each -> convention.asGiven(each.input()).replaceFirst("\n\\z", ending)),
            quest,
            (int) time.toMillis(),
            seed),
        original.limits());
  }

  /**
   * The ways to call a text: just as {@code like} is called, or after a {@code reform} under any
   * convention with those parameter types. There are none if it does not compile.
   */
  List<BoundEntry> compile(String text, BoundEntry like, Optional<List<String>> reform) {
    List<String> types = reform.orElse(typesOf(like));
    Request.Compile request =
        new Request.Compile(text, List.of(), like.release(), List.of(types), Request.Typings.ALL);
    List<BoundEntry> drafts = new ArrayList<>();
    for (Build build : engine.compile(Side.ENTRY, request, like.limits()).builds()) {
      if (build.program().lane().compareTo(original.program().lane()) > 0) {
        continue;
      }
      for (EntryPoint point : build.entryPoints()) {
        BoundEntry draft = like.rewritten(EntryText.of(text), build.program(), point);
        if (reform.isPresent() && target.allows(point.form())) {
          for (Convention each :
              conventions.of(point, build.program().inspection(), Optional.empty())) {
            drafts.add(
                new BoundEntry(
                    draft.text(),
                    like.release(),
                    like.side(),
                    draft.program(),
                    each,
                    like.limits(),
                    like.time()));
          }
        } else if (isAlike(point, like.entryPoint())) {
          drafts.add(draft);
        }
      }
    }
    return drafts;
  }

  private Target targetOf(Variant variant) {
    return target.withForm(variant.entry().convention().form());
  }

  private static List<String> typesOf(BoundEntry entry) {
    return entry.convention().call().signature().javaNames();
  }

  private static boolean isAlike(EntryPoint point, EntryPoint old) {
    return point.form() == old.form()
        && point.parameterTypes().equals(old.parameterTypes())
        && point.returnsValue() == old.returnsValue()
        && (old.form() != Form.PROGRAM || point.member().equals(old.member()));
  }
}
