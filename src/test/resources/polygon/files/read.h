#include <stdio.h>

static int read_number(const char *path, long long *number) {
  FILE *file = fopen(path, "r");
  return file && fscanf(file, "%lld", number) == 1;
}
