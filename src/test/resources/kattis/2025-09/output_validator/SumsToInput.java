import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

public class SumsToInput {
  public static void main(String[] args) throws Exception {
    long rest = Long.parseLong(Files.readString(Path.of(args[0])).strip());
    int least = Integer.parseInt(args[4]);
    Scanner output = new Scanner(System.in);
    for (int i = 0; i < 2; i++) {
      int part = output.hasNextInt() ? output.nextInt() : least - 1;
      if (part < least) {
        reject(args[2], "each part must be an integer of at least " + least);
      }
      rest -= part;
    }
    if (rest != 0 || output.hasNext()) {
      reject(args[2], "expected two parts that sum to the input");
    }
    System.exit(42);
  }

  private static void reject(String feedbackFolder, String message) throws Exception {
    Files.writeString(Path.of(feedbackFolder + "judgemessage.txt"), message + "\n");
    System.exit(43);
  }
}
