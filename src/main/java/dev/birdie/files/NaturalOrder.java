package dev.birdie.files;

import java.util.Comparator;

/** Orders names as people do, with {@code 2} before {@code 10}. */
public final class NaturalOrder implements Comparator<String> {
  public static final NaturalOrder INSTANCE = new NaturalOrder();

  private NaturalOrder() {}

  @Override
  public int compare(String one, String other) {
    int i = 0;
    int j = 0;
    while (i < one.length() && j < other.length()) {
      int oneEnd = digitsEnd(one, i);
      int otherEnd = digitsEnd(other, j);
      if (oneEnd > i && otherEnd > j) {
        i = firstSignificant(one, i, oneEnd);
        j = firstSignificant(other, j, otherEnd);
        if (oneEnd - i != otherEnd - j) {
          return (oneEnd - i) - (otherEnd - j);
        }
      }
      do {
        int difference = one.charAt(i++) - other.charAt(j++);
        if (difference != 0) {
          return difference;
        }
      } while (i < oneEnd);
    }
    int rest = (one.length() - i) - (other.length() - j);
    return rest != 0 ? rest : one.compareTo(other);
  }

  private static int digitsEnd(String name, int from) {
    int end = from;
    while (end < name.length() && name.charAt(end) >= '0' && name.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  private static int firstSignificant(String name, int from, int end) {
    int first = from;
    while (first < end - 1 && name.charAt(first) == '0') {
      first++;
    }
    return first;
  }
}
