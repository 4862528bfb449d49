public class Main {
  public static void main(String[] arguments) {
    for (int low = 1, high = 1000; ; ) {
      int guess = (low + high) / 2;
      String reply = Oracle.ask(guess);
      if (reply.equals("=")) return;
      if (reply.equals("<")) high = guess - 1;
      else low = guess + 1;
    }
  }
}
