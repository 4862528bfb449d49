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
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** A course's web site and API. */
public final class Server implements AutoCloseable {
  private static final int MAX_FORM_BYTES = 4096;

  /** More than the queue can hold, since a request to the API waits there on its thread. */
  private static final int MOST_THREADS = 600;

  private final Hosting hosting;

  private final LiveCourse live;

  private final Javalin javalin;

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
    Accounts accounts = new Accounts(course);
    FairQueue queue = new FairQueue(QueueCapacity.forCores(Job.CORES));
    live = new LiveCourse(workspace, course, log, queue);
    live.warmUp();
    Visitors visitors = new Visitors(accounts, hosting);
    PageRenderer renderer = new PageRenderer(course, visitors);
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
              new EditorRoutes(services, actions).addTo(config.routes);
              new ChallengeRoutes(services).addTo(config.routes);
              new AccountRoutes(services).addTo(config.routes);
              new ApiRoutes(live, actions, visitors).addTo(config.routes);
            });
    listen();
  }

  private void listen() {
    try {
      javalin.start(hosting.host(), hosting.port());
    } catch (JavalinException e) {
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
    javalin.stop();
    live.close();
  }
}
