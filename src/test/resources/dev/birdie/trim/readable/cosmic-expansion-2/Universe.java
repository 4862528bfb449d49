import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

public class Universe {
    private static final int GROWTH = 1000000;

    private final Map<Integer, Integer> galaxiesByRow = new TreeMap<>();
    private final Map<Integer, Integer> galaxiesByColumn = new TreeMap<>();
    private int galaxyCount = 0;

    public void addRow(int row, String cells) {
        int column = cells.indexOf('#');
        while (column != -1) {
            galaxiesByRow.merge(row, 1, Integer::sum);
            galaxiesByColumn.merge(column, 1, Integer::sum);
            galaxyCount++;
            column = cells.indexOf('#', column + 1);
        }
    }

    public long totalDistance() {
        return distanceAlong(galaxiesByRow) + distanceAlong(galaxiesByColumn);
    }

    private long distanceAlong(Map<Integer, Integer> histogram) {
        long distance = 0;
        long passed = 0;
        int previous = 0;
        for (Map.Entry<Integer, Integer> entry : histogram.entrySet()) {
            long emptyLines = entry.getKey() - previous - 1;
            distance += passed * (galaxyCount - passed) * (emptyLines * GROWTH + 1);
            passed += entry.getValue();
            previous = entry.getKey();
        }
        return distance;
    }

    public static void main(String[] args) {
        Universe universe = new Universe();
        Scanner scanner = new Scanner(System.in);
        int row = 0;
        while (scanner.hasNext()) {
            universe.addRow(row, scanner.next());
            row++;
        }
        System.out.println(universe.totalDistance());
    }
}
