#include "read.h"

_Static_assert((char) -1 < 0, "as on the judges that packages are written for");

int main(int count, char **arguments) {
  long long output, answer;
  if (!read_number(arguments[3], &answer)) return 3;
  if (!read_number(arguments[2], &output)) return 2;
  return output == answer ? 0 : 1;
}
