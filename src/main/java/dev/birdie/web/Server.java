package dev.birdie.web;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import dev.birdie.course.Course;
import dev.birdie.job.Job;
import dev.birdie.source.UsageException;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Secrets;
import dev.birdie.workspace.Workspace;
import io.javalin.Javalin;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** A course's web site and API. */
public final class Server implements AutoCloseable {
  private static final int MAX_FORM_BYTES = 8192;

  /** More than the queue can hold, since a request to the API waits there on its thread. */
  private static final int MOST_THREADS = 600;

  private final Hosting hosting;

  private final LiveCourse live;

  private final Javalin javalin;
  private final Accounts accounts;
  private final EditorJobs jobs = new EditorJobs();
  private final List<Upkeep> upkeep = new ArrayList<>();

  /** Starts serving; {@code faults} is told what only the host may know. */
  public Server(Workspace workspace, Course course, Hosting hosting, Consumer<String> faults) {
    Optional<String> noSandbox = workspace.engine().sandbox().whyUnavailable();
    if (noSandbox.isPresent()) {
      throw new UsageException(
          "Running other people's code takes the kernel sandbox, and there is none here ("
              + noSandbox.get()
              + "). See `birdie doctor`.");
    }
    this.hosting = hosting;
    HostLog log = new HostLog(faults);
    Secrets.createSalt(course);
    accounts = new Accounts(course);
    FairQueue queue = new FairQueue(QueueCapacity.forCores(Job.CORES));
    live = new LiveCourse(workspace, course, log);
    live.warmUp();
    Visitors visitors = new Visitors(course, accounts, hosting);
    PageRenderer renderer = new PageRenderer(live, visitors);
    Services services =
        new Services(
            workspace,
            hosting,
            live,
            accounts,
            visitors,
            renderer,
            log,
            queue,
            new RateLimit(hosting.rateLimit(), "runs"));
    GolferActions actions = new GolferActions(services);
    javalin =
        Javalin.create(
            config -> {
              config.http.maxRequestSize = MAX_FORM_BYTES;
              config.startup.startupWatcherEnabled = false;
              config.jetty.threadPool = new QueuedThreadPool(MOST_THREADS);
              config.jetty.modifyServer(
                  jetty -> jetty.insertHandler(new Uploads(Uploads.PATIENCE)));
              config.routes.before(new RequestGuard(hosting, visitors)::check);
              new Refusals(renderer, log).addTo(config);
              new PageRoutes(services).addTo(config.routes);
              new EditorRoutes(services, actions, jobs).addTo(config.routes);
              new DraftRoutes(services).addTo(config.routes);
              new HostRoutes(services).addTo(config.routes);
              new ChallengeRoutes(services).addTo(config.routes);
              new AccountRoutes(services).addTo(config.routes);
              new ApiRoutes(services, actions).addTo(config.routes);
            });

    listen();
    accounts
        .settings()
        .noteStart(hosting.url().map(URI::toString).orElseGet(this::address), hosting.invitation());
    upkeep.add(new Upkeep(live::look, log));
    if (!hosting.huntTime().isZero()) {
      upkeep.add(new Upkeep(new IdleHunts(services)::step, log));
    }
  }

  /** What its host may not expect, or has yet to do. */
  public List<String> advice() {
    List<String> advice = new ArrayList<>();
    if (accounts.hosts().isEmpty()) {
      advice.add("To use the host's page, run `birdie host grant <your name>`.");
    }
    if (!accounts.settings().invitation(hosting.invitation()).equals(hosting.invitation())) {
      advice.add("Signing up takes the code that a host last set. `birdie host` shows it.");
    }
    Course course = live.course();
    course.puzzleNames().stream()
        .filter(course::isDraft)
        .forEach(
            name ->
                advice.add(
                    name + " is a draft. `birdie host publish " + name + "` shows it to golfers."));
    return advice;
  }

  private void listen() {
    try {
      javalin.start(hosting.host(), hosting.port());
    } catch (JavalinException e) {
      live.close();
      String reason =
          requireNonNullElse(Throwables.getRootCause(e).getMessage(), "no such address");
      throw new UsageException(
          "Cannot listen on %s, port %s (%s). Choose another --port or --host."
              .formatted(hosting.host(), hosting.port(), reason),
          e);
    }
  }

  /** The address that it listens on, with no final slash. */
  public String address() {
    return "http://" + HostAndPort.fromParts(hosting.host(), javalin.port());
  }

  @Override
  public void close() {
    upkeep.forEach(Upkeep::close);
    javalin.stop();
    jobs.close();
    live.close();
  }
}
