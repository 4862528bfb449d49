(String[] rows) -> {
    int[] perRow = new int[rows.length];
    int[] perColumn = new int[rows[0].length()];
    int galaxies = 0;
    for (int y = 0; y < rows.length; y++) {
        for (int x = 0; x < rows[y].length(); x++) {
            if (rows[y].charAt(x) == '#') {
                perRow[y]++;
                perColumn[x]++;
                galaxies++;
            }
        }
    }

    long sum = 0;
    for (int[] counts : new int[][] {perRow, perColumn}) {
        long seen = 0;
        for (int count : counts) {
            seen += count;
            long crossingPairs = seen * (galaxies - seen);
            int width = count == 0 ? 2 : 1;
            sum += crossingPairs * width;
        }
    }
    return sum;
}
