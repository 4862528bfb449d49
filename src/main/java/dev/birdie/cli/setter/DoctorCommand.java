package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.cli.resident.IdleMemory;
import dev.birdie.cli.resident.Nameplate;
import dev.birdie.doctor.Protections;
import dev.birdie.doctor.Protections.Finding;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Jdk;
import dev.birdie.engine.Toolchain;
import dev.birdie.report.JsonObject;
import dev.birdie.report.Style;
import dev.birdie.report.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

final class DoctorCommand implements Command {
  private record ResidentJson(long pid, long mib) {}

  @Override
  public Exit run(Context context) throws IOException {
    Engine engine = context.workspace().engine();
    List<Finding> findings = Protections.tryAll(engine);
    List<Jdk> jdks = Jdk.found(context.environment());
    List<ResidentJson> residents =
        Nameplate.residents(engine.cache()).stream()
            .map(each -> new ResidentJson(each.pid(), IdleMemory.totalBytes(each) >> 20))
            .toList();
    context.print(
        () -> json(engine, jdks, findings).put("residents", residents),
        () -> text(engine, jdks, residents, findings, context.style()));
    return Exit.okIf(findings.stream().allMatch(Finding::held));
  }

  private static JsonObject json(Engine engine, List<Jdk> jdks, List<Finding> findings) {
    return JsonObject.of("jdk", json(engine.jdk()))
        .put("jdks", jdks.stream().map(DoctorCommand::json).toList())
        .put("sandbox", engine.sandbox().whyUnavailable().isEmpty())
        .put("sandboxDetail", engine.sandbox().description())
        .put("cache", engine.cache().folder())
        .put("tools", tools(engine))
        .put("protections", findings);
  }

  private static JsonObject tools(Engine engine) {
    JsonObject json = new JsonObject();
    for (Toolchain.Tool tool : Toolchain.Tool.values()) {
      json.put(tool.name().toLowerCase(Locale.ROOT), engine.toolchain().find(tool));
    }
    return json;
  }

  private static JsonObject json(Jdk jdk) {
    return JsonObject.of("version", jdk.version().toString()).put("home", jdk.home());
  }

  private static String text(
      Engine engine,
      List<Jdk> jdks,
      List<ResidentJson> residents,
      List<Finding> findings,
      Style style) {
    StringBuilder out = new StringBuilder("Entries run on " + engine.jdk() + "\n");
    for (Jdk jdk : jdks) {
      out.append(jdk.equals(engine.jdk()) ? "" : "Also found: " + jdk + "\n");
    }
    for (Toolchain.Tool tool : Toolchain.Tool.values()) {
      out.append(
          tool
              + ": "
              + engine.toolchain().find(tool).map(Path::toString).orElse("none found")
              + "\n");
    }
    out.append("Cache: ").append(engine.cache().folder()).append('\n');
    out.append(residents.isEmpty() ? "Resident: none is running\n" : "");
    for (ResidentJson each : residents) {
      out.append("Resident: process " + each.pid() + ", " + each.mib() + " MiB with its workers\n");
    }
    out.append("Sandbox: ").append(engine.sandbox().description()).append("\n\n");
    StringBuilder report = new StringBuilder(Visible.block(out.toString()));
    for (Finding finding : findings) {
      report.append(finding.held() ? style.good("ok    ") : style.bad("FAILED"));
      report.append("  ").append(finding.claim()).append('\n');
    }
    return report.toString();
  }
}
