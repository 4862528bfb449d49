package dev.birdie.cli;

import dev.birdie.engine.BuildCache;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Jdk;
import dev.birdie.judge.Protections;
import dev.birdie.judge.Protections.Proof;
import dev.birdie.report.Json;
import dev.birdie.report.Style;
import dev.birdie.report.Visible;
import java.io.IOException;
import java.util.List;

final class DoctorCommand implements Command {
  @Override
  public Exit run(Context context) throws IOException {
    Engine engine = context.engine();
    List<Proof> proofs = Protections.tryAll(engine);
    context.print(() -> json(engine, proofs), () -> text(engine, proofs, context.style()));
    return Exit.okIf(proofs.stream().allMatch(Proof::held));
  }

  private static Json json(Engine engine, List<Proof> proofs) {
    return new Json()
        .put("jdk", json(engine.jdk()))
        .put("jdks", Jdk.found().stream().map(DoctorCommand::json).toList())
        .put("sandbox", engine.sandbox().whyUnavailable().isEmpty())
        .put("sandboxDetail", engine.sandbox().description())
        .put("cache", BuildCache.get().resolve(""))
        .put(
            "protections",
            proofs.stream()
                .map(proof -> new Json().put("claim", proof.claim()).put("held", proof.held()))
                .toList());
  }

  private static Json json(Jdk jdk) {
    return new Json().put("version", jdk.version()).put("home", jdk.home());
  }

  private static String text(Engine engine, List<Proof> proofs, Style style) {
    StringBuilder out = new StringBuilder("Entries run on " + engine.jdk() + "\n");
    for (Jdk jdk : Jdk.found()) {
      out.append(jdk.equals(engine.jdk()) ? "" : "Also found: " + jdk + "\n");
    }
    out.append("Cache: ").append(BuildCache.get().resolve("")).append('\n');
    out.append("Sandbox: ").append(engine.sandbox().description()).append("\n\n");
    StringBuilder report = new StringBuilder(Visible.block(out.toString()));
    for (Proof proof : proofs) {
      report.append(proof.held() ? style.good("ok    ") : style.bad("FAILED"));
      report.append("  ").append(proof.claim()).append('\n');
    }
    return report.toString();
  }
}
