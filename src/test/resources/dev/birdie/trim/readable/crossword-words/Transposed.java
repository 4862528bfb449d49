import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Pattern;

public final class Transposed {
  private static final Pattern WORD = Pattern.compile(" {2,}");

  private Transposed() {}

  public static void main(String[] args) {
    List<String> rows = new ArrayList<>();
    try (Scanner scanner = new Scanner(System.in)) {
      while (scanner.hasNextLine()) {
        rows.add(scanner.nextLine());
      }
    }
    long across = countWords(rows);
    long down = countWords(transpose(rows));
    System.out.println(across + down);
  }

  private static long countWords(List<String> lines) {
    return lines.stream().mapToLong(line -> WORD.matcher(line).results().count()).sum();
  }

  private static List<String> transpose(List<String> rows) {
    List<String> columns = new ArrayList<>();
    for (int index = 0; index < rows.get(0).length(); index++) {
      StringBuilder column = new StringBuilder();
      for (String row : rows) {
        column.append(row.charAt(index));
      }
      columns.add(column.toString());
    }
    return columns;
  }
}
