import java.util.List;
import java.util.stream.IntStream;

public class Streams {
  public long sumOfDistances(List<String> image) {
    int width = image.get(0).length();
    long[] rowCounts =
        image.stream().mapToLong(row -> row.chars().filter(cell -> cell == '#').count()).toArray();
    long[] columnCounts =
        IntStream.range(0, width)
            .mapToLong(column -> image.stream().filter(row -> row.charAt(column) == '#').count())
            .toArray();
    return sumAlongAxis(rowCounts) + sumAlongAxis(columnCounts);
  }

  private long sumAlongAxis(long[] counts) {
    long total = 0;
    long position = 0;
    long galaxiesBefore = 0;
    long positionsBefore = 0;
    for (long count : counts) {
      total += count * (galaxiesBefore * position - positionsBefore);
      galaxiesBefore += count;
      positionsBefore += count * position;
      position += (count == 0) ? 2 : 1;
    }
    return total;
  }
}
