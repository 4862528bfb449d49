// Drops the line ends, so a word runs on from one row into the next.
(String[] g) -> {
  String s = String.join("", g);
  int words = 0;
  for (int i = 0; i < s.length(); i++)
    for (int d : new int[] {1, g[0].length()})
      if (s.startsWith(" ", i) && s.startsWith(" ", i + d) && !s.startsWith(" ", i - d)) words++;
  return words;
}
