// Counts a lone open square as a word.
(String[] g) -> {
  int words = 0;
  for (int r = 0; r < g.length; r++)
    for (int c = 0; c < g[r].length(); c++)
      if (g[r].charAt(c) == ' ') {
        if (c == 0 || g[r].charAt(c - 1) == '#') words++;
        if (r == 0 || g[r - 1].charAt(c) == '#') words++;
      }
  return words;
}
