import sys

group = sys.argv[sys.argv.index("--group") + 1]
assert 0 <= int(input()) <= (100 if group == "1" else 2 * 10**9)
