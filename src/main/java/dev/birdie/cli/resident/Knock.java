package dev.birdie.cli.resident;

import dev.birdie.cli.context.Context;
import dev.birdie.engine.Environment;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A launcher's line at the door.
 *
 * @param replyDescriptor the launcher's pipe for the answer
 * @param sentMicros when the command began, since 1970
 * @param ttys which of the descriptors 1 and 2 are terminals
 */
record Knock(
    ClientProcess client, int replyDescriptor, int argumentCount, String sentMicros, String ttys) {
  static Knock of(List<String> words) {
    return new Knock(
        new ClientProcess(Long.parseLong(words.get(0))),
        Integer.parseInt(words.get(1)),
        Integer.parseInt(words.get(2)),
        words.get(3),
        words.get(4));
  }

  /** What a process of the launcher's own would have been started with. */
  Environment environment(Environment residents) throws IOException {
    Map<String, String> variables = client.variables();
    variables.put(Context.SENT, sentMicros);
    return new Environment(
        client.workingFolder(), variables, residents.userHome(), residents.javaHome());
  }
}
