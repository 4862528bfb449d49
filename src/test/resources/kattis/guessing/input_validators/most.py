import sys

sys.exit(42 if 1 <= int(input()) <= int(sys.argv[1]) else 43)
