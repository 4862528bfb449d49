import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Pairs {
    record Galaxy(int row, int column) {
        int distanceTo(Galaxy other) {
            return Math.abs(row - other.row) + Math.abs(column - other.column);
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<String> image = new ArrayList<>();
        while (input.hasNextLine()) {
            image.add(input.nextLine());
        }

        List<Galaxy> galaxies = new ArrayList<>();
        int expandedRow = 0;
        for (String line : image) {
            int expandedColumn = 0;
            for (int column = 0; column < line.length(); column++) {
                if (line.charAt(column) == '#') {
                    galaxies.add(new Galaxy(expandedRow, expandedColumn));
                }
                expandedColumn += isEmptyColumn(image, column) ? 2 : 1;
            }
            expandedRow += line.contains("#") ? 1 : 2;
        }

        long total = 0;
        for (int i = 0; i < galaxies.size(); i++) {
            for (int j = i + 1; j < galaxies.size(); j++) {
                total += galaxies.get(i).distanceTo(galaxies.get(j));
            }
        }
        System.out.println(total);
    }

    private static boolean isEmptyColumn(List<String> image, int column) {
        for (String line : image) {
            if (line.charAt(column) == '#') {
                return false;
            }
        }
        return true;
    }
}
