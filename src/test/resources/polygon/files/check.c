#include "read.h"

int main(int count, char **arguments) {
  long long output, answer;
  if (!read_number(arguments[3], &answer)) return 3;
  if (!read_number(arguments[2], &output)) return 2;
  return output == answer ? 0 : 1;
}
