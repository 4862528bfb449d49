public class Counts {
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    for (int guess = 1; guess <= 10; guess++) {
      System.out.println(guess);
      if (in.next().equals("=")) return;
    }
  }
}
