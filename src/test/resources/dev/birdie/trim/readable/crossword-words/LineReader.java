import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

public class LineReader {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        List<String> rows = new ArrayList<>();
        String line;
        while ((line = reader.readLine()) != null) {
            rows.add(line);
        }

        int height = rows.size();
        int width = rows.get(0).length();
        int words = 0;

        for (int row = 0; row < height; row++) {
            int run = 0;
            for (int col = 0; col < width; col++) {
                if (rows.get(row).charAt(col) == ' ') {
                    run++;
                } else {
                    run = 0;
                }
                if (run == 2) {
                    words++;
                }
            }
        }

        for (int col = 0; col < width; col++) {
            int run = 0;
            for (int row = 0; row < height; row++) {
                if (rows.get(row).charAt(col) == ' ') {
                    run++;
                } else {
                    run = 0;
                }
                if (run == 2) {
                    words++;
                }
            }
        }

        System.out.println(words);
    }
}
