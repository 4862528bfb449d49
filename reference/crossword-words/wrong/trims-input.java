// Trims the input, and with it the open squares at the end of the last row.
(String s) -> {
  int step = (s + "\n").indexOf('\n') + 1, words = 0;
  s = s.stripTrailing();
  for (int i = 0; i < s.length(); i++)
    for (int d : new int[] {1, step})
      if (s.startsWith(" ", i) && s.startsWith(" ", i + d) && !s.startsWith(" ", i - d)) words++;
  return words;
}
